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

// CI fails past these limits. Some are above their budgets, which docs/benchmarks.md gives.
export default [
  budget(core, 'RockPaperScissors', '4.2 kB'),
  budget(core, 'useRockPaperScissors', '6.5 kB'),
  {
    name: 'learningStrategy, with its sentences',
    limit: '4.7 kB',
    gzip: true,
    import: {
      [core]: '{ learningStrategy }',
      'packages/ui/dist/messages/forecast-messages.js': '{ forecastMessages }',
    },
  },
  {
    name: 'Board, with useGameSource',
    limit: '9.7 kB',
    gzip: true,
    ignore: ['react'],
    import: { [core]: '{ useGameSource }', [ui]: '{ Board }' },
  },
  budget(ui, 'Game', '14.7 kB'),
  budget('packages/online/dist/index.js', 'OnlineGame', '21.7 kB'),
  { name: 'styles.css', path: 'packages/ui/dist/styles.css', limit: '4.5 kB', gzip: true },
];
