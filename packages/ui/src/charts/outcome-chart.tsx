'use client';

import { viewerOf } from '@roshambo/core/internal';
import { Bars } from './bars.js';
import { Chart, readGame, type ChartProps } from './chart.js';
import { chartMessages } from '../messages/chart-messages.js';
import { playerNames, resultFor } from '../messages/names.js';
import { wordsOf } from '../messages/words.js';
import { part } from '../internal/part.js';
import type { RootRef } from '../internal/root-element.js';
import { seatsFrom, toneOf } from '../internal/seats.js';

/** How many rounds were won, tied and lost. */
export const OutcomeChart = part(
  readGame,
  function OutcomeChart({ players, rounds, seat, messages, ...rest }: ChartProps, ref: RootRef) {
    const viewer = viewerOf(players, seat);
    const words = wordsOf(messages, chartMessages);
    const [first, second] = seatsFrom(seat);
    const bars = [first, null, second].map((winner) => {
      let count = 0;
      for (const round of rounds) if (round.winner === winner) count++;
      return {
        label: resultFor(words, playerNames(words, players), winner, viewer),
        value: words.number(count),
        share: count / (rounds.length || 1),
        tone: toneOf(winner, viewer),
      };
    });
    return (
      <Chart {...rest} ref={ref} heading={words.outcomes}>
        <Bars bars={bars} />
      </Chart>
    );
  },
);
