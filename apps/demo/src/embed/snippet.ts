import { lengthOf, type Setup } from '../setup/setup.js';

/** A component that embeds a game with this setup. */
export function snippet(setup: Setup, yourName: string, theirName: string): string {
  const strategy = setup.opponent === 'friend' ? '' : `${setup.opponent}Strategy`;
  const rules = setup.rules === 'classic' ? '' : 'lizardSpock';
  const bestOf = lengthOf(setup);
  // JSON's strings are JavaScript's, so no name can break out of its quotes.
  const [name1, name2] = [yourName, theirName].map(
    (name) => name.trim() && `name: ${JSON.stringify(name.trim())}`,
  );
  const list = (...items: (string | undefined)[]): string => items.filter(Boolean).join(', ');
  const imports = list(strategy, rules);
  const player2 = list(name2, strategy && `strategy: ${strategy}`);

  const lines = [
    `'use client';\n`,
    imports && `import { ${imports} } from '@roshambo/core';`,
    `import { Game } from '@roshambo/ui';`,
    `import '@roshambo/ui/styles.css';\n`,
    `export default function App() {`,
    `  return (`,
    `    <Game`,
    name1 && `      player1={{ ${name1} }}`,
    player2 ? `      player2={{ ${player2} }}` : `      player2={{}}`,
    rules && `      rules={${rules}}`,
    bestOf && `      bestOf={${bestOf}}`,
    `    />`,
    `  );`,
    `}\n`,
  ];
  return lines.filter(Boolean).join('\n');
}
