import type { Args, PreparedStory } from 'storybook/internal/types';
import { CONTROLS, WRITTEN } from './controls.ts';

const FROM_CORE = /\b(learningStrategy|lizardSpock|randomStrategy|useRockPaperScissors)\b/g;
const WIDTH = 80;

/** The file that an app would write to show what `story` shows with these args. */
export function storyCode({ title, argTypes, parameters }: PreparedStory, args: Args): string {
  const component = title.replace('Components/', '');
  const given: string[] = parameters.given ?? [];
  const props = [...given];
  const options: string[] = [];

  for (const [name, { mapping, table }] of Object.entries(argTypes)) {
    const value = args[name];
    const isWritten = (CONTROLS[name] || mapping) && !given.some((p) => p.startsWith(`${name}=`));
    if (!isWritten || value === undefined || `${value}` === table?.defaultValue?.summary) continue;
    const code = mapping ? (WRITTEN[value] ?? value) : JSON.stringify(value);
    if (table?.category === 'The hook') options.push(`${name}: ${code}`);
    else if (value === true) props.push(name);
    // JSX has no escapes between quotes, and reads `&` as the start of an entity.
    else props.push(/^"[^\\&]*"$/.test(code) ? `${name}=${code}` : `${name}={${code}}`);
  }

  const ownsGame = given.includes('game={game}');
  const takesGame = given.some((prop) => prop.includes('{game.'));
  const isOnline = component === 'OnlineGame';
  const hook = `  const game = useRockPaperScissors(${options.length ? `{ ${options.join(', ')} }` : ''});`;
  const inline = `  return <${[component, ...props].join(' ')} />;`;
  const stacked = [
    '  return (',
    `    <${component}`,
    ...props.map((p) => `      ${p}`),
    '    />',
    '  );',
  ];
  const body = [...(ownsGame ? [hook] : []), ...(inline.length > WIDTH ? stacked : [inline])];

  const core = [...new Set(body.join().match(FROM_CORE))].sort();
  let parameter = isOnline ? '{ room }: { room: string }' : '';
  if (takesGame) {
    core.push('type LiveGame');
    parameter = '{ game }: { game: LiveGame<string> }';
  }

  return [
    ...(core.length ? [`import { ${core.join(', ')} } from '@roshambo/core';`] : []),
    `import { ${component} } from '@roshambo/${isOnline ? 'online' : 'ui'}';`,
    "import '@roshambo/ui/styles.css';",
    '',
    `export function My${component}(${parameter}) {`,
    ...body,
    '}',
  ].join('\n');
}
