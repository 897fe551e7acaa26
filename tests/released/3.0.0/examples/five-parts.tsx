import { lizardSpock, useRockPaperScissors } from '@roshambo/core';
import { History, MoveButtons, MoveChart, RoundResult } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';

export default function FiveMoveLayout(): ReactElement {
  const game = useRockPaperScissors({ rules: lizardSpock });
  return (
    <div style={{ display: 'grid', gap: 16 }}>
      <MoveButtons game={game} />
      <RoundResult game={game} />
      <MoveChart game={game} />
      <History game={game} />
    </div>
  );
}
