import { useRockPaperScissors } from '@roshambo/core';
import { LeadChart, MoveButtons, MoveChart, OutcomeChart, StreakChart } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';

export default function Charts(): ReactElement {
  const game = useRockPaperScissors();
  return (
    <div style={{ display: 'grid', gap: 24 }}>
      <MoveButtons game={game} />
      <OutcomeChart game={game} />
      <LeadChart game={game} />
      <MoveChart game={game} />
      <StreakChart game={game} />
    </div>
  );
}
