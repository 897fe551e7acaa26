'use client';

import type { Round, Seat } from '@roshambo/core';
import { Bars } from './bars.js';
import { Chart, readGame, type ChartProps } from './chart.js';
import { chartMessages } from '../messages/chart-messages.js';
import { playerNames } from '../messages/names.js';
import { wordsOf } from '../messages/words.js';
import { part } from '../internal/part.js';
import type { RootRef } from '../internal/root-element.js';
import { seatsFrom } from '../internal/seats.js';

function longestStreak(rounds: readonly Round[], seat: Seat): number {
  let longest = 0;
  let streak = 0;
  for (const { winner } of rounds) {
    streak = winner === seat ? streak + 1 : 0;
    longest = Math.max(longest, streak);
  }
  return longest;
}

/** Each player's most wins in a row. A tie ends a streak. */
export const StreakChart = part(
  readGame,
  function StreakChart({ players, rounds, seat, messages, ...rest }: ChartProps, ref: RootRef) {
    const words = wordsOf(messages, chartMessages);
    const names = playerNames(words, players, seat);
    const streaks = seatsFrom(seat).map((side) => ({
      label: names[side],
      length: longestStreak(rounds, side),
    }));
    const record = Math.max(1, ...streaks.map(({ length }) => length));
    const bars = streaks.map(({ label, length }) => ({
      label,
      value: words.number(length),
      share: length / record,
    }));
    return (
      <Chart {...rest} ref={ref} heading={words.longestStreak}>
        <Bars bars={bars} />
      </Chart>
    );
  },
);
