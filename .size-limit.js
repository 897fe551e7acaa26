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

export default [
  budget(core, 'RockPaperScissors', '4 kB'),
  budget(core, 'useRockPaperScissors', '5.9 kB'),
  {
    name: 'learningStrategy, with its sentences',
    limit: '3 kB',
    gzip: true,
    import: {
      [core]: '{ learningStrategy }',
      'packages/ui/dist/messages/forecast-messages.js': '{ forecastMessages }',
    },
  },
  budget(ui, 'Game', '12.7 kB'),
  budget('packages/online/dist/index.js', 'OnlineGame', '16.7 kB'),
  { name: 'styles.css', path: 'packages/ui/dist/styles.css', limit: '4 kB', gzip: true },
];
