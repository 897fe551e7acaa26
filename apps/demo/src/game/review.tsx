import type { LiveGame } from '@roshambo/core';
import {
  History,
  LeadChart,
  MoveChart,
  OutcomeChart,
  RoundForecast,
  StreakChart,
  type Messages,
} from '@roshambo/ui';
import { memo, type ReactNode } from 'react';

interface ReviewProps {
  game: LiveGame<string>;
  messages?: Messages;
  children?: ReactNode;
}

const allMatches = { lead: (name: string): string => `${name}’s lead, all matches` };

/** All that looks back on the play: the forecast, the history and the charts. */
export const Review = memo(function Review({ game, messages, children }: ReviewProps): ReactNode {
  const { players, rules, rounds, allRounds, matchesWon, bestOf, seat } = game;
  const hasForecasts = !!allRounds.at(-1)?.forecast;
  const chart = { players, rounds: allRounds, seat, messages };
  return (
    <>
      <div className="side">
        {children}
        <div className="card insight">
          {hasForecasts && <RoundForecast forecast={rounds.at(-1)?.forecast} rules={rules} />}
          <LeadChart {...chart} messages={bestOf ? allMatches : undefined} />
        </div>
        <History className="card history" {...chart} />
      </div>
      <section className="card totals">
        <h2>
          So far{' '}
          {bestOf && (
            <span className="hint">
              Matches won: {matchesWon.player1}–{matchesWon.player2}
            </span>
          )}
        </h2>
        <OutcomeChart {...chart} />
        <StreakChart {...chart} />
        <MoveChart {...chart} rules={rules} />
        <MoveChart {...chart} rules={rules} seat={seat === 'player2' ? 'player1' : 'player2'} />
      </section>
    </>
  );
});
