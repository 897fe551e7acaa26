import type { Outcome } from '@roshambo/core';
import { changed, OUTCOMES, times } from './forecast-messages.js';

/** The words of `MatchReading`. Each key that starts with `tell` is a clause, which follows `yourTell`. */
export interface ReadingMessages {
  /** The title. */
  reading: string;
  /** How many of the computer's calls were right. A guess is no call, so `total` may be 0. */
  rightCalls: (count: number, total: number) => string;
  /** Leads in the tell. */
  yourTell: string;
  /** Follows the tell, if the last round was a right call. */
  caughtOn: string;
  /** Follows the tell otherwise. */
  missedTell: string;
  /** The person played only one move. */
  tellAlways: (move: string) => string;
  /** The person went round three or more different moves, at least once. */
  tellOrder: (moves: string[]) => string;
  /** The person switched in every second round. */
  tellTwice: string;
  /** The person played any other run of moves over and over. */
  tellCycle: (moves: string[]) => string;
  /** The person's most played move. */
  tellFavourite: (move: string, count: number, total: number) => string;
  /** What the person played after a move of their own. */
  tellAfterMove: (previous: string, move: string, count: number, total: number) => string;
  /** What the person played after a move of the computer's. */
  tellAfterComputerMove: (previous: string, move: string, count: number, total: number) => string;
  /** How the person changed their move after an outcome, as in `afterOutcome`. */
  tellAfterOutcome: (
    outcome: Outcome,
    change: 'repeat' | 'up' | 'down',
    count: number,
    total: number,
    order?: string[],
  ) => string;
  /** Marks a clause that is about the game's last `rounds`, where those are not just this match. */
  lately: (tell: string, rounds: number) => string;
  /** Labels the row of round numbers. */
  roundRow: string;
  /** One short word, for a round in which the computer expected no move. */
  guessed: string;
  /** Labels the row of moves that the computer expected. */
  expectedRow: string;
  /** A round of the strip, for screen readers. `expected` is left out if the computer had no one move in mind. */
  readRound: (round: number, move: string, expected?: string) => string;
}

export const readingMessages: ReadingMessages = {
  reading: 'How it reads you',
  rightCalls: (count, total) =>
    total ? `It was right ${times(count, total)}, not counting guesses.` : 'It has only guessed.',
  yourTell: 'Your tell:',
  caughtOn: 'It caught on.',
  missedTell: 'It missed that.',
  tellAlways: (move) => `you played ${move} every time`,
  tellOrder: (moves) => `you played ${moves.join(', ')}, in that order`,
  tellTwice: 'you played each move twice, then switched',
  tellCycle: (moves) => `you kept repeating ${moves.join(', ')}`,
  tellFavourite: (move, count, total) => `you played ${move} ${times(count, total)}`,
  tellAfterMove: (previous, move, count, total) =>
    `you followed ${previous} with ${move} ${times(count, total)}`,
  tellAfterComputerMove: (previous, move, count, total) =>
    `you followed its ${previous} with ${move} ${times(count, total)}`,
  tellAfterOutcome: (outcome, change, count, total, order) =>
    `after ${OUTCOMES[outcome]}, you ${changed(change, order)} ${times(count, total)}`,
  lately: (tell, rounds) => `${tell} in the last ${rounds} rounds`,
  roundRow: 'Round',
  guessed: 'guess',
  expectedRow: 'Expected',
  readRound: (round, move, expected) =>
    `Round ${round}: it ${expected ? `expected ${expected}` : 'guessed'}, and you played ${move}.`,
};
