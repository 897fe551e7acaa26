import { useRockPaperScissors } from '@roshambo/core';
import type { ReactElement } from 'react';

export default function PlainButtons(): ReactElement {
  const { rules, rounds, score, winner, play, rematch } = useRockPaperScissors({ bestOf: 3 });
  const last = rounds.at(-1);
  return (
    <div>
      <p role="status">
        You {score.player1}, computer {score.player2}.{' '}
        {last && `You played ${last.moves.player1} against ${last.moves.player2}.`}
      </p>
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}>
        {rules.moves.map((move) => (
          <button
            key={move}
            style={{ minHeight: 44 }}
            disabled={!!winner}
            onClick={() => play(move)}
          >
            {move}
          </button>
        ))}
        {winner && (
          <button style={{ minHeight: 44 }} onClick={() => rematch()}>
            Rematch
          </button>
        )}
      </div>
    </div>
  );
}
