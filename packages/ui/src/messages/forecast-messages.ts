import type { Outcome } from '@roshambo/core';

/** The words of `RoundForecast`. Before the round, the person had followed the habit `count` times out of `total`. */
export interface ForecastMessages {
  /** The title. An empty one takes no room. */
  expected: string;
  /** Shown until there is a forecast. */
  noForecast: string;
  /** A chance from 0 to 1, in whole hundredths that add up to 1. */
  percent: (chance: number) => string;
  /** Starts the `compact` line. `callRight`, `callBluff`, `callWrong` or a full stop follows. */
  call: (move: string) => string;
  /** Follows `call` if the person played that move, and lost the round. */
  callRight: string;
  /** Follows `call` if they played it, and the computer did not play what beats it. */
  callBluff: string;
  /** Follows `call` if they played another. */
  callWrong: string;
  /** In place of `call`, if it expected no one move. A full stop follows. */
  noCall: string;
  /** The computer did not know. */
  guess: string;
  /** The computer expected `move`, but no hunch, and no count over half, points to it. */
  hunchOverall: (move: string) => string;
  /** The person's most played move. */
  favourite: (move: string, count: number, total: number) => string;
  /** What the person played after a move of their own. */
  afterMove: (previous: string, move: string, count: number, total: number) => string;
  /** What the person played after a move of the computer's. */
  afterComputerMove: (previous: string, move: string, count: number, total: number) => string;
  /**
   * After an outcome, the person repeated their move, or switched to the one that beats it (`up`)
   * or loses to it (`down`). `move` is the one that this pointed to in this round. With three
   * moves, `order` is the way round them that this comes to.
   */
  afterOutcome: (
    outcome: Outcome,
    change: 'repeat' | 'up' | 'down',
    count: number,
    total: number,
    move: string,
    order?: string[],
  ) => string;
  /** The person had played this move twice in a row. */
  hunchRepeat: (move: string) => string;
  /** The person had gone from one move to another, and people tend to go on to the third, `next`. */
  hunchTurn: (move1: string, move2: string, next: string) => string;
  /** The computer had played this move twice in a row, and people tend to beat it with `next`. */
  hunchCounter: (previous: string, next: string) => string;
  /** What the person played after the same 2 or 3 moves of their own. */
  hunchRun: (moves: string[], move: string, count: number, total: number) => string;
  /** As `afterOutcome`, but counted after any outcome. */
  hunchChange: (
    change: 'repeat' | 'up' | 'down',
    count: number,
    total: number,
    move: string,
    order?: string[],
  ) => string;
}

export const OUTCOMES = { win: 'a win', lose: 'a loss', tie: 'a tie' };
const CHANGES = {
  repeat: 'repeated your move',
  up: 'switched to a move that beats your last one',
  down: 'switched to a move that loses to your last one',
};

export const changed = (change: keyof typeof CHANGES, order?: string[]): string =>
  order ? `kept to the order ${order.join(', ')}` : CHANGES[change];

export const times = (count: number, total: number): string =>
  `${count} ${count === 1 ? 'time' : 'times'} out of ${total}`;

export const forecastMessages: ForecastMessages = {
  expected: 'What the computer expected',
  noForecast: 'Play a round to see what it thought you would do.',
  percent: (chance) => `${Math.round(100 * chance)}%`,
  call: (move) => `It expected ${move}`,
  callRight: ', and was right.',
  callBluff: ', but bluffed.',
  callWrong: ', and was wrong.',
  noCall: 'It was guessing',
  guess: 'It had no clear read on you.',
  hunchOverall: (move) => `Taken together, your moves so far pointed to ${move}.`,
  favourite: (move, count, total) => `Until then, you had played ${move} ${times(count, total)}.`,
  afterMove: (previous, move, count, total) =>
    `Until then, you had followed ${previous} with ${move} ${times(count, total)}.`,
  afterComputerMove: (previous, move, count, total) =>
    `Until then, you had followed its ${previous} with ${move} ${times(count, total)}.`,
  afterOutcome: (outcome, change, count, total, move, order) =>
    `After ${OUTCOMES[outcome]}, you had ${changed(change, order)} ${times(count, total)}. That pointed to ${move}.`,
  hunchRepeat: (move) => `You played ${move} twice in a row. People often play ${move} again.`,
  hunchTurn: (move1, move2, next) =>
    `You played ${move1}, then ${move2}. People often go on to ${next}.`,
  hunchCounter: (previous, next) =>
    `It played ${previous} twice in a row. People often answer with ${next}.`,
  hunchRun: (moves, move, count, total) =>
    `After ${moves.join(', ')}, you had played ${move} ${times(count, total)}.`,
  hunchChange: (change, count, total, move, order) =>
    `You had ${changed(change, order)} ${times(count, total)}. That pointed to ${move}.`,
};
