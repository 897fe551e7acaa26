// Saves, stored rooms and the server's messages write rounds as digits. A round is its two moves,
// as positions in `rules.moves`, padded to equal width: rock against scissors is "02".
import type { Rules } from '../rules.js';

const digitsPerMove = ({ moves }: Rules): number => `${moves.length - 1}`.length;

/** How many rounds the digits hold. A fraction means that they are cut short. */
export const countRounds = (rules: Rules, digits: string): number =>
  digits.length / (2 * digitsPerMove(rules));

/** One round as digits. */
export function writeRound(rules: Rules, player1: string, player2: string): string {
  const write = (move: string): string =>
    `${rules.moves.indexOf(move)}`.padStart(digitsPerMove(rules), '0');
  return write(player1) + write(player2);
}

/** The two moves of the round at `index`. Throws if the rules have no such move. */
export function readRound<M extends string>(
  rules: Rules<M>,
  digits: string,
  index: number,
): [player1: M, player2: M] {
  const width = digitsPerMove(rules);
  const read = (position: number): M => {
    const move = rules.moves[Number(digits.slice(position * width, (position + 1) * width))];
    if (!move) throw new Error(`Round ${index + 1} has an unknown move.`);
    return move;
  };
  return [read(2 * index), read(2 * index + 1)];
}
