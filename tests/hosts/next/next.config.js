export default {
  output: 'export',
  basePath: '/some/path',
  trailingSlash: true,
  reactCompiler: true,
};
