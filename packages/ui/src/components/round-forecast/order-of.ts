import { judge, type Rules } from '@roshambo/core';
import type { GameMessages } from '../../messages/game-messages.js';
import { moveName } from '../../messages/words.js';

/** With three moves, to keep going up or down is to go round them. That order is easier to read. */
export function orderOf(
  words: GameMessages,
  rules: Rules,
  change: 'repeat' | 'up' | 'down',
): string[] | undefined {
  const [first = '', second = '', third = ''] = rules.moves;
  if (rules.moves.length !== 3 || change === 'repeat') return;
  const step = change === 'up' ? 'lose' : 'win';
  const goesRound = (order: string[]): boolean =>
    order.every((move, index) => judge(rules, order.at(index - 1) ?? '', move) === step);
  return [
    [first, second, third],
    [first, third, second],
  ]
    .find(goesRound)
    ?.map((move) => moveName(words, move));
}
