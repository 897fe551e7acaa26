'use client';

import { Bars } from './bars.js';
import { Chart, type ChartProps } from './chart.js';
import { chartMessages } from '../messages/chart-messages.js';
import { resultFor, wording } from '../messages/wording.js';
import { withRef, type RootRef } from '../internal/root-element.js';
import { toneOf } from '../internal/seats.js';

/** How many rounds were won, tied and lost. */
export const OutcomeChart = withRef(function OutcomeChart(
  { players, rounds, messages, ...rest }: ChartProps,
  ref: RootRef,
) {
  const words = wording(messages, chartMessages);
  const bars = (['player1', null, 'player2'] as const).map((winner) => {
    let count = 0;
    for (const round of rounds) if (round.winner === winner) count++;
    return {
      label: resultFor(words, players, winner),
      value: words.number(count),
      share: count / (rounds.length || 1),
      tone: toneOf(winner, players),
    };
  });
  return (
    <Chart {...rest} ref={ref} heading={words.outcomes}>
      <Bars bars={bars} />
    </Chart>
  );
});
