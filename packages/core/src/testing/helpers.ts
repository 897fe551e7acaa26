import fc from 'fast-check';
import { RoshamboError } from '../error.js';
import { Match, type MatchOptions } from '../engine/match.js';
import { defineRules, type ClassicMove, type Rules } from '../rules.js';

/** A match between two people, so that a test decides both moves. */
export function friends<M extends string = ClassicMove>(options?: MatchOptions<M>): Match<M> {
  return new Match({ player1: { name: 'Ada' }, player2: { name: 'Grace' }, ...options });
}

export function playRound<M extends string>(match: Match<M>, first: M, second: M): void {
  match.pick('player1', first);
  match.pick('player2', second);
}

/** The error that `action` is refused with. Fails the test if it succeeds or throws another kind. */
export function refusal(action: () => unknown): RoshamboError {
  try {
    action();
  } catch (error) {
    if (error instanceof RoshamboError) return error;
    throw error;
  }
  throw new Error('Expected a RoshamboError, but the call succeeded.');
}

/** Rules over moves m0, m1, …, where `laterWins` settles each pair. */
function tournament(size: number, laterWins: (later: number, earlier: number) => boolean): Rules {
  const table: Record<string, Record<string, string>> = {};
  for (let move = 0; move < size; move++) {
    const losers = Array.from({ length: size }, (_, other) => other).filter((other) =>
      other < move ? laterWins(move, other) : other > move && !laterWins(other, move),
    );
    table[`m${move}`] = Object.fromEntries(losers.map((loser) => [`m${loser}`, 'beats']));
  }
  return defineRules(table);
}

/** A fair game of any odd size. */
export const balanced = (size: number): Rules => tournament(size, (a, b) => (a - b) % 2 === 1);

/** Any rules of 2 to 12 moves, fair or not. */
export const anyRules: fc.Arbitrary<Rules> = fc
  .tuple(
    fc.integer({ min: 2, max: 12 }),
    fc.array(fc.boolean(), { minLength: 144, maxLength: 144 }),
  )
  .map(([size, coins]) => tournament(size, (a, b) => coins[a * 12 + b] === true));

/** Turns any whole number into one of the moves. */
export const moveAt = <M extends string>({ moves }: Rules<M>, index: number): M =>
  moves[index % moves.length] as M;
