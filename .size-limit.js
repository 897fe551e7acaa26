const core = 'packages/core/dist/index.js';
const ui = 'packages/ui/dist/index.js';

/** What one import adds to an app: minified and gzipped, without React. */
const oneImport = (path, name, limit) => ({
  name,
  path,
  import: `{ ${name} }`,
  limit,
  gzip: true,
  ignore: ['react'],
});

// Guards against growth, which fail CI. At a release, set each about 3% over its size.
export default [
  oneImport(core, 'RockPaperScissors', '4.05 kB'),
  oneImport(core, 'useRockPaperScissors', '6.75 kB'),
  {
    name: 'learningStrategy, with its sentences',
    limit: '4.8 kB',
    gzip: true,
    import: {
      [core]: '{ learningStrategy }',
      'packages/ui/dist/messages/forecast-messages.js': '{ forecastMessages }',
    },
  },
  {
    name: 'Board, with useGameSource',
    limit: '11 kB',
    gzip: true,
    ignore: ['react'],
    import: { [core]: '{ useGameSource }', [ui]: '{ Board }' },
  },
  oneImport(ui, 'Game', '16 kB'),
  oneImport('packages/online/dist/index.js', 'OnlineGame', '24.6 kB'),
  { name: 'styles.css', path: 'packages/ui/dist/styles.css', limit: '5.45 kB', gzip: true },
];
