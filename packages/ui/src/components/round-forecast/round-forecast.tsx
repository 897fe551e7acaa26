'use client';

import { classic, type Forecast, type Rules, type Seat } from '@roshambo/core';
import { expectedMove } from '@roshambo/core/internal';
import { Bars } from '../../charts/bars.js';
import { Chart } from '../../charts/chart.js';
import { forecastMessages } from '../../messages/forecast-messages.js';
import { moveLabel, moveName, wordsOf } from '../../messages/words.js';
import { part, type PartProps } from '../../internal/part.js';
import { rootClass, type RootProps, type RootRef } from '../../internal/root-element.js';
import { explain } from './explain.js';

/** The props of `RoundForecast`. */
export interface RoundForecastProps extends RootProps, PartProps {
  /** The `forecast` of a finished round. Left out: empty bars, of the same size. */
  forecast?: Forecast;
  /** The game's rules. Defaults to `classic`. */
  rules?: Rules;
  /** Only says what it expected, in one line that fits a `Board`'s `note`. */
  compact?: boolean;
  /** The person's move in that round. With it, `compact` says whether the computer was right. */
  played?: string;
  /** Who won that round. With it, `compact` calls a right call that did not win a bluff. */
  winner?: Seat | null;
}

/** Chances as whole percents that add up to 100. Those with the largest remainders are rounded up. */
function wholePercents(chances: number[]): number[] {
  const percents = chances.map((chance) => ({
    whole: Math.floor(100 * chance),
    rest: (100 * chance) % 1,
  }));
  const missing = percents.reduce((left, { whole }) => left - whole, 100);
  for (const percent of [...percents].sort((a, b) => b.rest - a.rest).slice(0, missing))
    percent.whole++;
  return percents.map(({ whole }) => whole);
}

/** What the learning opponent expected in a round: its odds for each move, and why. */
export const RoundForecast = part(
  ({ rules, rounds, allRounds }, { compact }) => {
    // The odds stay through a rematch, as `MatchReading` does. A line on the board is about this match.
    const round = (compact ? rounds : allRounds).at(-1);
    return {
      rules,
      forecast: round?.forecast,
      played: round?.moves.player1,
      winner: round?.winner,
    };
  },
  function RoundForecast(
    { forecast, rules = classic, compact, played, winner, messages, ...rest }: RoundForecastProps,
    ref: RootRef,
  ) {
    const words = wordsOf(messages, forecastMessages);
    if (compact) {
      const expected = expectedMove({ forecast });
      const lead = expected ? words.call(moveName(words, expected)) : words.noCall;
      const ifRight =
        winner === undefined || winner === 'player2' ? words.callRight : words.callBluff;
      const verdict = expected === played ? ifRight : words.callWrong;
      return (
        <span {...rest} ref={ref} className={rootClass('rps-line', rest.className)}>
          <b>{forecast && lead}</b>
          <span>{forecast ? (expected && played ? verdict : '.') : words.noForecast}</span>
        </span>
      );
    }

    const percents = wholePercents(Object.values(forecast?.odds ?? {}));
    const bars = (forecast ? Object.keys(forecast.odds) : rules.moves).map((move, index) => {
      const share = (percents[index] ?? 0) / 100;
      return {
        move,
        share,
        label: moveLabel(words, move),
        value: forecast ? words.percent(share) : '–',
      };
    });
    return (
      <Chart {...rest} ref={ref} heading={words.expected}>
        <div className="rps-reason">
          {forecast ? explain(messages, forecast, rules) : words.noForecast}
        </div>
        <Bars bars={bars} />
      </Chart>
    );
  },
);
