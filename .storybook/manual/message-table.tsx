import { Markdown } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';

/** A key of an interface, with its doc comment and any parameters. */
const FIELD = /^ {2}\/\*\*(.+?)\*\/\n {2}(\w+)\??: (?:\(([^)]*)\))?/gms;

/** What to fill a sentence in with, by the name of each parameter. */
const SAMPLES: Partial<Record<string, unknown>> = {
  name: 'Ada',
  name1: 'Ada',
  name2: 'Grace',
  seat: 2,
  move: 'rock',
  move1: 'rock',
  move2: 'paper',
  moves: ['rock', 'paper', 'scissors'],
  previous: 'paper',
  winner: 'paper',
  verb: 'covers',
  loser: 'rock',
  outcome: 'lose',
  change: 'up',
  tell: 'you played rock every time',
  expected: 'paper',
  next: 'scissors',
  score2: 1,
  loserScore: 1,
  count: 4,
  total: 5,
  chance: 0.6,
  rounds: 5,
  now: 1,
  worst: -1,
  seconds: 30,
  unit: 'day',
};

/** For any number that is not listed above. */
const ANY_NUMBER = 2;

/** These keys are empty in English, which shows the words of the rules and the match as they are. */
const UNCHANGED: Partial<Record<string, readonly string[]>> = {
  moves: ['rock', 'paper', 'scissors'],
  verbs: ['crushes', 'covers', 'cuts'],
  names: ['Player', 'Computer', 'Player 2'],
};

function inEnglish(words: unknown, parameters: string[][]): string {
  const samples = parameters.map(
    ([name = '', type]) => SAMPLES[name] ?? (type === 'number' ? ANY_NUMBER : undefined),
  );
  const said = [typeof words === 'function' ? words(...samples) : words].flat();
  return said.flatMap((text) => (typeof text === 'string' ? `“${text}”` : [])).join(', ');
}

/** Each key of a messages file, with its doc comment and its English. */
export function MessageTable({
  source,
  english,
}: {
  source: string;
  english: object;
}): ReactElement {
  const rows = [...source.matchAll(FIELD)].map(([, comment = '', key = '', list = '']) => {
    const parameters = (list.match(/\w+\??: \w*/g) ?? []).map((each) => each.split(/\??: /));
    const call = list && `(${parameters.map(([name]) => name).join(', ')})`;
    const use = comment.replace(/\n\s*\*?/g, '').trim();
    return `| \`${key}${call}\` | ${use} | ${inEnglish(UNCHANGED[key] ?? Reflect.get(english, key), parameters)} |`;
  });
  return (
    <Markdown>{['| Key | Use | In English |', '| --- | --- | --- |', ...rows].join('\n')}</Markdown>
  );
}
