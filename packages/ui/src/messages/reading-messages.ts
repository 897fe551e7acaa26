import type { Outcome } from '@roshambo/core';
import { CHANGES, OUTCOMES } from './forecast-messages.js';

/** The words of `MatchReading`. Each key that starts with `tell` is a clause, which `gaveAway` or `overlooked` receives. */
export interface ReadingMessages {
  /** The title. */
  reading: string;
  /** How many of the person's moves the computer expected. `count` may be 0, and `total` 1. */
  expectedMoves: (count: number, total: number) => string;
  /** The computer did better than chance, and the person did this. */
  gaveAway: (tell: string) => string;
  /** The computer did no better than chance. */
  gaveNothingAway: string;
  /** In place of `gaveNothingAway`, if the person's moves kept to a plain rule all the same. */
  overlooked: (tell: string) => string;
  /** The computer did better than chance, but not by one habit. That round's reason follows. */
  gaveAwayRound: (round: number, move: string) => string;
  /** The person played one move all through the match. */
  tellAlways: (move: string) => string;
  /** The person went round the three moves: all through the match, or else `until` that round. */
  tellTurn: (moves: string[], until?: number) => string;
  /** The person switched in every second round. */
  tellTwice: string;
  /** The person played these moves over and over. */
  tellCycle: (moves: string[]) => string;
  /** The person repeated after every win, and switched after every loss. One of the counts may be 0. */
  tellStayShift: (wins: number, losses: number) => string;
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
  ) => string;
  /** Marks a clause whose count reaches into earlier matches. */
  inThisGame: (tell: string) => string;
  /** Labels the row of moves that the computer expected. */
  expectedRow: string;
  /** A round of the strip, for screen readers. `expected` is left out if the computer had no one move in mind. */
  readRound: (round: number, move: string, expected?: string) => string;
}

export const readingMessages: ReadingMessages = {
  reading: 'How it read you',
  expectedMoves: (count, total) =>
    total === 1
      ? `It ${count ? 'expected' : 'did not expect'} your move.`
      : `It expected ${count || 'none'} of your ${total} moves.`,
  gaveAway: (tell) => `What gave you away: ${tell}.`,
  gaveNothingAway: 'It did no better than chance, so you gave nothing away.',
  overlooked: (tell) =>
    `It did no better than chance, so you gave nothing away that it could use. Still, ${tell}.`,
  gaveAwayRound: (round, move) => `You played ${move} in round ${round}, as it expected.`,
  tellAlways: (move) => `you played ${move} every time`,
  tellTurn: (moves, until) =>
    `you kept turning the same way${until ? ` up to round ${until}` : ''}, from ${moves.join(' to ')}`,
  tellTwice: 'you played a move twice before every switch',
  tellCycle: (moves) => `you kept repeating the sequence ${moves.join(', ')}`,
  tellStayShift: (wins, losses) =>
    wins
      ? `you repeated your move after every win${losses ? ', and switched after every loss' : ''}`
      : 'you switched moves after every loss',
  tellFavourite: (move, count, total) => `you played ${move} ${count} times out of ${total}`,
  tellAfterMove: (previous, move, count, total) =>
    `you followed ${previous} with ${move} ${count} times out of ${total}`,
  tellAfterComputerMove: (previous, move, count, total) =>
    `you followed its ${previous} with ${move} ${count} times out of ${total}`,
  tellAfterOutcome: (outcome, change, count, total) =>
    `after ${OUTCOMES[outcome]}, you ${CHANGES[change]} ${count} times out of ${total}`,
  inThisGame: (tell) => `${tell} in this game`,
  expectedRow: 'Expected',
  readRound: (round, move, expected) =>
    `Round ${round}: it expected ${expected ?? 'no move in particular'}, and you played ${move}.`,
};
