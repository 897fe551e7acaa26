const core = 'packages/core/dist/index.js';
const ui = 'packages/ui/dist/index.js';

/** What one import adds to an app: minified and gzipped, without React. */
const budget = (path, name, limit) => ({
  name,
  path,
  import: `{ ${name} }`,
  limit,
  gzip: true,
  ignore: ['react'],
});

// The hook and Game are over their budgets (tests/size.ts). These limits stop them growing further.
export default [
  budget(core, 'RockPaperScissors', '4 kB'),
  budget(core, 'useRockPaperScissors', '6 kB'),
  {
    name: 'learningStrategy, with its sentences',
    limit: '3 kB',
    gzip: true,
    import: {
      [core]: '{ learningStrategy }',
      'packages/ui/dist/messages/forecast-messages.js': '{ forecastMessages }',
    },
  },
  budget(ui, 'Game', '13.3 kB'),
  budget('packages/online/dist/index.js', 'OnlineGame', '17.3 kB'),
  { name: 'styles.css', path: 'packages/ui/dist/styles.css', limit: '4 kB', gzip: true },
];
