import { useRockPaperScissors } from '@roshambo/core';
import { MoveButtons, RoundResult } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';

export default function CountedResult(): ReactElement {
  const game = useRockPaperScissors({ revealDelay: 2000 });
  return (
    <div style={{ display: 'grid', gap: 16 }}>
      <RoundResult game={game} />
      <MoveButtons game={game} />
    </div>
  );
}
