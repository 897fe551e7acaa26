import type { Outcome } from '@roshambo/core';

/** The words of `RoundForecast`. Before the round, the person had followed the habit `count` times out of `total`. */
export interface ForecastMessages {
  /** The title. An empty one takes no room. */
  expected: string;
  /** Shown until there is a forecast. */
  noForecast: string;
  /** A chance from 0 to 1, in whole hundredths that add up to 1. */
  percent: (chance: number) => string;
  /** Starts the `compact` line. `callRight`, `callWrong` or a full stop follows. */
  call: (move: string) => string;
  /** Follows `call` if the person played that move. */
  callRight: string;
  /** Follows `call` if they played another. */
  callWrong: string;
  /** In place of `call`, if it expected no one move. A full stop follows. */
  noCall: string;
  /** The computer did not know. */
  guess: string;
  /** The computer expected one move, but no simple habit points to it. */
  pattern: string;
  /** The person's most played move. */
  favourite: (move: string, count: number, total: number) => string;
  /** What the person played after a move of their own. */
  afterMove: (previous: string, move: string, count: number, total: number) => string;
  /** What the person played after a move of the computer's. */
  afterComputerMove: (previous: string, move: string, count: number, total: number) => string;
  /**
   * After an outcome, the person repeated their move, or switched to the one that beats it (`up`)
   * or loses to it (`down`). `move` is the one that this pointed to in this round.
   */
  afterOutcome: (
    outcome: Outcome,
    change: 'repeat' | 'up' | 'down',
    count: number,
    total: number,
    move: string,
  ) => string;
  /** The person had played this move twice in a row. */
  hunchRepeat: (move: string) => string;
  /** The person had gone from one move to another, and people tend to go on to the third. */
  hunchTurn: (previous: string, move: string) => string;
  /** The computer had played this move twice in a row. */
  hunchCounter: (previous: string) => string;
  /** What the person played after the same 2 to 6 moves of their own. */
  hunchRun: (moves: string[], move: string, count: number, total: number) => string;
  /** As `afterOutcome`, but counted after any outcome. */
  hunchChange: (
    change: 'repeat' | 'up' | 'down',
    count: number,
    total: number,
    move: string,
  ) => string;
}

export const OUTCOMES = { win: 'a win', lose: 'a loss', tie: 'a tie' };
export const CHANGES = {
  repeat: 'repeated your move',
  up: 'switched to the move that beats your last one',
  down: 'switched to the move that loses to your last one',
};

const times = (count: number, total: number): string =>
  `${count} ${count === 1 ? 'time' : 'times'} out of ${total}.`;

export const forecastMessages: ForecastMessages = {
  expected: 'What the computer expected',
  noForecast: 'Play a round to see what it thought you would do.',
  percent: (chance) => `${Math.round(100 * chance)}%`,
  call: (move) => `It expected ${move}`,
  callRight: ', and was right.',
  callWrong: ', and was wrong.',
  noCall: 'It was guessing',
  guess: 'It had no clear read on you, so it was guessing.',
  pattern: 'It had a hunch, but no simple habit of yours explains it.',
  favourite: (move, count, total) =>
    `Before this round, you had played ${move} ${times(count, total)}`,
  afterMove: (previous, move, count, total) =>
    `Before this round, you had followed ${previous} with ${move} ${times(count, total)}`,
  afterComputerMove: (previous, move, count, total) =>
    `Before this round, you had followed its ${previous} with ${move} ${times(count, total)}`,
  afterOutcome: (outcome, change, count, total, move) =>
    `After ${OUTCOMES[outcome]}, you had ${CHANGES[change]} ${times(count, total)} That pointed to ${move}.`,
  hunchRepeat: (move) => `You had played ${move} twice in a row. People tend to repeat again.`,
  hunchTurn: (previous, move) =>
    `You had gone from ${previous} to ${move}. People tend to keep turning the same way.`,
  hunchCounter: (previous) =>
    `It had played ${previous} twice in a row. People tend to play what beats that.`,
  hunchRun: (moves, move, count, total) =>
    `After ${moves.join(', ')}, you had played ${move} ${times(count, total)}`,
  hunchChange: (change, count, total, move) =>
    `You had ${CHANGES[change]} ${times(count, total)} That pointed to ${move}.`,
};
