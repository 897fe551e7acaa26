import { useRockPaperScissors } from '@roshambo/core';
import { Board, History } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';

// `rounds` has the match in play. `allRounds` has the earlier matches too.
export default function EveryMatch(): ReactElement {
  const game = useRockPaperScissors({ bestOf: 1 });
  return (
    <div style={{ display: 'grid', gap: 16 }}>
      <Board game={game} />
      <History game={game} rounds={game.allRounds} />
    </div>
  );
}
