import type { LiveGame, Round } from '@roshambo/core';
import { MatchReading, RoundForecast } from '@roshambo/ui';
import { useState, type ReactNode } from 'react';

interface OpponentProps {
  game: LiveGame<string>;
}

/** What the learning opponent says on the board: what it expected, or at the end your tell. */
export function OpponentLine({ game }: OpponentProps): ReactNode {
  return (
    <div className="opponent-line">
      {game.winner ? <MatchReading compact game={game} /> : <RoundForecast compact game={game} />}
    </div>
  );
}

/** How it reads you: the game's last rounds, and its odds in the latest or a chosen one. */
export function OpponentCard({ game }: OpponentProps): ReactNode {
  const latest = game.allRounds.at(-1);
  // A choice lasts until the next round is played.
  const [choice, setChoice] = useState<{ round: Round; after?: Round }>();
  const chosen = choice?.after === latest ? choice?.round : undefined;
  return (
    <div className="card opponent">
      <MatchReading
        game={game}
        // At the end of a match, the tell is on the board.
        tell={!game.winner}
        selected={chosen}
        onSelect={(round) => setChoice({ round, after: latest })}
      />
      <RoundForecast
        className="forecast"
        game={game}
        forecast={chosen?.forecast}
        aria-live={chosen ? 'polite' : 'off'}
      />
      <small className="hint">Rematch keeps what it has learned. New game forgets it.</small>
    </div>
  );
}
