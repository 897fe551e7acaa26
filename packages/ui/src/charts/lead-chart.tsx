'use client';

import { Chart, readGame, type ChartProps } from './chart.js';
import { chartMessages } from '../messages/chart-messages.js';
import { playerNames } from '../messages/names.js';
import { wordsOf } from '../messages/words.js';
import { part } from '../internal/part.js';
import type { RootRef } from '../internal/root-element.js';
import { seatsFrom } from '../internal/seats.js';
import { traceLead } from './trace-lead.js';

/** The least that the axes span, so that one round does not look like a landslide. */
const MIN_ROUNDS = 10;
const MIN_LEAD = 2;

/** The lead of `seat`, or of the first player, round by round. */
export const LeadChart = part(
  readGame,
  function LeadChart({ players, rounds, seat, messages, ...rest }: ChartProps, ref: RootRef) {
    const words = wordsOf(messages, chartMessages);
    const names = playerNames(words, players, seat);
    const [first, second] = seatsFrom(seat);
    const name = names[first];
    const { points, lead, best, worst } = traceLead(rounds, first);
    const figures = [rounds.length, lead, best, worst] as const;
    const width = Math.max(MIN_ROUNDS, rounds.length);
    const top = Math.max(MIN_LEAD, best);
    const bottom = Math.min(-MIN_LEAD, worst);
    return (
      <Chart {...rest} ref={ref} heading={seat ? words.yourLead : words.lead(name)}>
        <div
          className="rps-lead"
          role="img"
          aria-label={
            seat ? words.yourLeadSummary(...figures) : words.leadSummary(name, ...figures)
          }
        >
          <div className="rps-scale">
            <bdi>{words.ahead(top, name)}</bdi>
            <bdi>{words.behind(-bottom, names[second])}</bdi>
          </div>
          <svg viewBox={`0 ${-top} ${width} ${top - bottom}`} preserveAspectRatio="none">
            <line x2={width} />
            <polyline points={points.map(([x, y]) => `${x},${-y}`).join(' ')} />
          </svg>
          <div className="rps-now">
            <span>{words.leadNow}</span>
            <bdi className="rps-bar-value" data-tone={lead > 0 ? 'win' : lead < 0 ? 'lose' : 'tie'}>
              {words.signed(lead)}
            </bdi>
          </div>
        </div>
      </Chart>
    );
  },
);
