import { classic, lizardSpock, type MatchState } from '@roshambo/core';
import type { ChartProps } from '../charts/chart.js';
import { friend, longGame, stateAfter } from './states.js';

/** Spread into a story to show it in the dark theme. */
export const dark = { globals: { theme: 'dark' } };

/** Offers the built-in rules by name, since rules edited as JSON would skip their checks. */
export const rulesControl = {
  control: 'inline-radio',
  options: ['classic', 'lizardSpock'],
  mapping: { classic, lizardSpock },
} as const;

export const seatControl = {
  control: 'inline-radio',
  options: [null, 'player1', 'player2'],
} as const;

/** Stands for `lizardSpock` in a story's args, by way of `rulesControl`. */
export const fiveMoves = { rules: 'lizardSpock' as never };

/** The two props that `History` and every chart take. */
export const roundsOf = ({ players, rounds }: MatchState): ChartProps => ({ players, rounds });

/** Games for the charts' stories. */
export const pictured = {
  empty: roundsOf(stateAfter([])),
  game: roundsOf(longGame(24)),
  friends: roundsOf(
    stateAfter(['rock paper', 'rock paper', 'paper paper', 'scissors paper'], friend),
  ),
  long: roundsOf(longGame(400)),
};
