import type { MatchState } from '@roshambo/core';
import {
  History,
  LeadChart,
  MoveChart,
  OutcomeChart,
  RoundForecast,
  StreakChart,
} from '@roshambo/ui';
import { memo, type ReactNode } from 'react';

interface ReviewProps {
  game: MatchState<string>;
  hasForecasts: boolean;
}

const allMatches = { lead: (name: string): string => `${name}’s lead, all matches` };

/** All that looks back on the play: the forecast, the history and the charts. */
export const Review = memo(function Review({ game, hasForecasts }: ReviewProps): ReactNode {
  const { players, rules, rounds, allRounds, matchesWon, bestOf } = game;
  const chart = { players, rounds: allRounds };
  return (
    <>
      <div className="side">
        <div className="card insight">
          {hasForecasts && <RoundForecast forecast={rounds.at(-1)?.forecast} rules={rules} />}
          <LeadChart {...chart} messages={bestOf ? allMatches : undefined} />
        </div>
        <History className="card history" players={players} rounds={rounds} />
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
        <MoveChart {...chart} rules={rules} seat="player2" />
      </section>
    </>
  );
});
