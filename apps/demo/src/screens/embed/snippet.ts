import { lengthOf, type Setup } from '../../data/setup.js';

/** All that makes the game on screen what it is. */
export interface OnScreen {
  setup: Setup;
  yourName: string;
  theirName: string;
  revealDelay: number;
  hasKeys: boolean;
  isOnline: boolean;
}

type Line = string | number | false | null;

const STYLES = `import '@roshambo/ui/styles.css';\n`;
const list = (...items: Line[]): string => items.filter(Boolean).join(', ');
// JSON's strings are JavaScript's, so no name can break out of its quotes.
const quote = (name: string): string => name.trim() && JSON.stringify(name.trim());
const nameField = (name: string): string => quote(name) && `name: ${quote(name)}`;

function component(imports: Line[], parameter: string, tag: string, props: Line[]): string {
  const lines = [
    `'use client';\n`,
    ...imports,
    STYLES,
    `export default function App(${parameter}) {`,
    `  return (`,
    `    <${tag}`,
    ...props.map((prop) => prop && `      ${prop}`),
    `    />`,
    `  );`,
    `}\n`,
  ];
  return lines.filter(Boolean).join('\n');
}

/** A component that embeds the game on screen. */
export function snippet({
  setup,
  yourName,
  theirName,
  revealDelay,
  hasKeys,
  isOnline,
}: OnScreen): string {
  const bestOf = lengthOf(setup);
  const manner = [
    revealDelay && `revealDelay={${revealDelay}}`,
    hasKeys && `hotkeys={{ scope: 'page' }}`,
  ];

  if (isOnline) {
    const options = list(
      `server: '/api'`,
      bestOf && `bestOf: ${bestOf}`,
      `rules: '${setup.rules}'`,
      'spectators: true',
    );
    const imports = [`import { createRoom, OnlineGame } from '@roshambo/online';`];
    const props = [
      'server="/api"',
      'room={room}',
      quote(yourName) && `name={${quote(yourName)}}`,
      ...manner,
    ];
    const app = component(imports, '{ room }: { room: string }', 'OnlineGame', props);
    return `${app}\nexport const newRoom = () =>\n  createRoom({ ${options} });\n`;
  }

  const strategy = setup.opponent === 'friend' ? '' : `${setup.opponent}Strategy`;
  const rules = setup.rules === 'classic' ? '' : 'lizardSpock';
  const fromCore = list(strategy, rules);
  const player2 = list(nameField(theirName), strategy && `strategy: ${strategy}`);
  const imports = [
    fromCore && `import { ${fromCore} } from '@roshambo/core';`,
    `import { Game } from '@roshambo/ui';`,
  ];
  return component(imports, '', 'Game', [
    quote(yourName) ? `player1={{ ${nameField(yourName)} }}` : strategy && 'seat="player1"',
    player2 ? `player2={{ ${player2} }}` : 'player2={{}}',
    rules && `rules={${rules}}`,
    bestOf && `bestOf={${bestOf}}`,
    ...manner,
  ]);
}
