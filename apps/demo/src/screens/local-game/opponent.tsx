import type { LiveGame, Round } from '@roshambo/core';
import { MatchReading, RoundForecast } from '@roshambo/ui';
import { useState, type ReactNode } from 'react';

interface OpponentProps {
  game: LiveGame<string>;
}

/** What the learning opponent says on the board: what it expected, or at the end your tell. */
export function OpponentLine({ game }: OpponentProps): ReactNode {
  const { rounds, allRounds, rules, winner } = game;
  const round = rounds.at(-1);
  return (
    <div className="opponent-line">
      {winner ? (
        <MatchReading compact rounds={rounds} allRounds={allRounds} rules={rules} />
      ) : (
        <RoundForecast compact forecast={round?.forecast} played={round?.moves.player1} />
      )}
    </div>
  );
}

/** How it reads you: the match so far, and its odds in the latest round or a chosen one. */
export function OpponentCard({ game }: OpponentProps): ReactNode {
  const { rounds, allRounds, rules, winsNeeded } = game;
  const latest = rounds.at(-1);
  // A choice lasts until the next round is played.
  const [choice, setChoice] = useState<{ round: Round; after?: Round }>();
  const chosen = choice?.after === latest ? choice?.round : undefined;
  return (
    <div className="card opponent">
      <MatchReading
        rounds={rounds}
        allRounds={allRounds}
        rules={rules}
        // The board gives the tell when a match ends, which an endless one never does.
        tell={!winsNeeded}
        selected={chosen}
        onSelect={(round) => setChoice({ round, after: latest })}
      />
      <RoundForecast
        className="forecast"
        forecast={(chosen ?? latest)?.forecast}
        aria-live={chosen ? 'polite' : 'off'}
      />
    </div>
  );
}
