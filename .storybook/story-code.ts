import type { Args, PreparedStory } from 'storybook/internal/types';
import { WRITTEN } from './controls.ts';

const FROM_CORE = /\b(learningStrategy|lizardSpock|randomStrategy|useRockPaperScissors)\b/g;
const OF_THE_HOOK = ['player2', 'rules', 'bestOf'];
const WIDTH = 66;

function element(name: string, props: string[]): string[] {
  const inline = `<${[name, ...props].join(' ')} />`;
  return inline.length > WIDTH ? [`<${name}`, ...indent(props), '/>'] : [inline];
}

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

const returning = (jsx: string[]): string[] =>
  jsx.length > 1 ? ['return (', ...indent(jsx), ');'] : [`return ${jsx[0]};`];

const ROOM = [
  "const server = '/api/game';",
  "const room = new URLSearchParams(location.search).get('room');",
  'const open = (id: string) => location.assign(`?room=${id}`);',
  'const invite = () => createRoom({ server, bestOf: 3 }).then(open, alert);',
  'if (!room) return <button onClick={invite}>Invite a friend</button>;',
];

/** The App.tsx that shows what `story` shows with these args. */
export function storyCode({ title, argTypes, parameters }: PreparedStory, args: Args): string {
  const component = title.replace('Components/', '');
  const takesGame = 'game' in argTypes;
  const props = takesGame ? ['game={game}'] : [];
  const options: string[] = [...(parameters.hookOptions ?? [])];

  for (const name of parameters.controlled) {
    const { mapping, table } = argTypes[name] ?? {};
    const value = args[name];
    if (value === undefined || `${value}` === table?.defaultValue?.summary) continue;
    const code = mapping ? (WRITTEN[value] ?? value) : JSON.stringify(value);
    if (takesGame && OF_THE_HOOK.includes(name)) options.push(`${name}: ${code}`);
    else if (value === true) props.push(name);
    // JSX has no escapes between quotes, and reads `&` as the start of an entity.
    else props.push(/^"[^\\&]*"$/.test(code) ? `${name}=${code}` : `${name}={${code}}`);
  }

  let names = [component];
  let body = returning(element(component, props));
  if (component === 'OnlineGame') {
    names = ['createRoom', component];
    body = [
      ...ROOM,
      ...returning(element(component, ['server={server}', 'room={room}', ...props])),
    ];
  } else if (takesGame) {
    if (component !== 'Board') {
      // One part is no game: it needs moves to press, or a result to read.
      const other = component === 'MoveButtons' ? 'RoundResult' : 'MoveButtons';
      const both = [...element(component, props), `<${other} game={game} />`];
      names = [component, other].sort();
      body = returning(['<>', ...indent(both), '</>']);
    }
    const given = options.length ? `{ ${options.join(', ')} }` : '';
    body.unshift(`const game = useRockPaperScissors(${given});`);
  }

  const core = [...new Set(body.join().match(FROM_CORE))].sort();
  return [
    ...(core.length ? [`import { ${core.join(', ')} } from '@roshambo/core';`] : []),
    `import { ${names.join(', ')} } from '@roshambo/${component === 'OnlineGame' ? 'online' : 'ui'}';`,
    "import '@roshambo/ui/styles.css';",
    '',
    'export default function App() {',
    ...indent(body),
    '}',
  ].join('\n');
}
