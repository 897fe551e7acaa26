// "Show code" for a component's story: what an app would write, and not the state that it was given.
import { learningStrategy, lizardSpock, type MatchState } from '@roshambo/core';
import { CONTROLS } from './controls.ts';

type Args = Record<string, unknown>;

/** Where an app gets each prop that comes from the game. */
const FROM_GAME: Record<string, string> = {
  game: 'game',
  players: 'game.players',
  rounds: 'game.rounds',
  round: 'game.rounds.at(-1)',
  forecast: 'game.rounds.at(-1)?.forecast',
  score: 'game.score',
  winsNeeded: 'game.winsNeeded',
  winner: 'game.winner',
  picked: 'game.picked',
  rules: 'game.rules',
  onPick: 'game.play',
};

/** The props from the game that a component needs, though its story may show it empty. */
const ALWAYS: Record<string, string[]> = {
  Board: ['game'],
  RoundForecast: ['forecast'],
  RoundResult: ['round'],
};

/** The components that need a game to be played beside them. */
const PLAYS_ITSELF = ['Board', 'MoveButtons'];

const LOGS: Record<string, string> = {
  onRound: '(round) => console.log(round.winner)',
  onMatchEnd: '(state) => console.log(state.score)',
};

/** A plain value as code. */
function literal(value: unknown): string {
  if (value === lizardSpock) return 'lizardSpock';
  if (value === learningStrategy) return 'learningStrategy';
  if (typeof value !== 'object' || !value) return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${literal(field)}`);
  return fields.length ? `{ ${fields.join(', ')} }` : '{}';
}

/** The args, with each control's choice as its value, and without what only restates a default. */
function chosen(args: Args): Args {
  const values = Object.entries(args).map(([name, value]): [string, unknown] => {
    const { mapping } = CONTROLS[name] ?? {};
    return [name, mapping && typeof value === 'string' ? mapping[value] : value];
  });
  const isDefault = ([name, value]: [string, unknown]): boolean => {
    const { strategy } = Object(value);
    // A story's scripted opponent stands for the default one.
    if (name === 'player2') return !value || (strategy && strategy !== learningStrategy);
    if (name === 'rules') return value !== lizardSpock;
    return (
      value === undefined ||
      value === '' ||
      (!(name in FROM_GAME) && `${value}` === CONTROLS[name]?.table?.defaultValue?.summary)
    );
  };
  return Object.fromEntries(values.filter((entry) => !isDefault(entry)));
}

/** The hook's options for a game like the story's. */
function optionsBehind(component: string, args: Args): Args {
  const { players, rules, winsNeeded, winner, player2, bestOf } = args as Args &
    Partial<MatchState>;
  const options = {
    player1: players && { name: players.player1.name },
    player2:
      (component === 'RoundForecast' && { strategy: learningStrategy }) ||
      (players?.player2.isComputer === false && { name: players.player2.name }) ||
      player2,
    rules,
    bestOf: (winsNeeded && 2 * winsNeeded - 1) || (winner && 3) || bestOf,
  };
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value));
}

function element(tag: string, props: Record<string, string>, indent: string): string {
  const attributes = Object.entries(props).map(([name, code]) =>
    code === 'true' ? name : /^"[^\\&]*"$/.test(code) ? `${name}=${code}` : `${name}={${code}}`,
  );
  const inline = `${indent}<${[tag, ...attributes].join(' ')} />`;
  return inline.length <= 80
    ? inline
    : [`${indent}<${tag}`, ...attributes.map((each) => `${indent}  ${each}`), `${indent}/>`].join(
        '\n',
      );
}

function withImports(body: string): string {
  const importsOf = (from: string, names: string[]): string[] => {
    const used = names.filter((name) => new RegExp(`[< {]${name}\\b(?!")`).test(body));
    return used.length ? [`import { ${used.join(', ')} } from '@roshambo/${from}';`] : [];
  };
  const tags = [...new Set(body.match(/(?<=^ +<)[A-Z]\w+/gm))].sort();
  return [
    ...importsOf('core', ['learningStrategy', 'lizardSpock', 'useRockPaperScissors']),
    ...importsOf(tags.includes('OnlineGame') ? 'online' : 'ui', tags),
    `import '@roshambo/ui/styles.css';\n`,
    body,
  ].join('\n');
}

export function appCode(component: string, storyArgs: Args): string {
  const args = chosen(storyArgs);
  const codeOf = (names: string[], table: Record<string, string>): Record<string, string> =>
    Object.fromEntries(names.map((name) => [name, table[name] ?? literal(args[name])]));

  if (['Game', 'OnlineGame', 'RulesList'].includes(component)) {
    const isOnline = component === 'OnlineGame';
    const props = {
      ...(isOnline && { server: '"/api"', room: 'room' }),
      ...codeOf(Object.keys(args), LOGS),
    };
    const parameter = isOnline ? '{ room }: { room: string }' : '';
    return withImports(
      `export function App(${parameter}) {\n  return (\n${element(component, props, '    ')}\n  );\n}`,
    );
  }

  const names = [...(ALWAYS[component] ?? []), ...Object.keys(args)].filter(
    (name) => !['player2', 'bestOf'].includes(name) && !(component === 'Board' && name === 'rules'),
  );
  const props = codeOf(names, FROM_GAME);
  const markup = PLAYS_ITSELF.includes(component)
    ? [element(component, props, '    ')]
    : ['    <>', '      <Board game={game} />', element(component, props, '      '), '    </>'];
  const hook = `  const game = useRockPaperScissors(${literal(optionsBehind(component, args)).replace(/^\{\}$/, '')});`;
  return withImports(
    ['export function App() {', hook, '  return (', ...markup, '  );', '}'].join('\n'),
  );
}
