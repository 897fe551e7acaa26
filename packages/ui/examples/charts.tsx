import { useRockPaperScissors } from '@roshambo/core';
import { LeadChart, MoveButtons, MoveChart, OutcomeChart, StreakChart } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';

export default function Charts(): ReactElement {
  const { play, players, rounds } = useRockPaperScissors();
  return (
    <div style={{ display: 'grid', gap: 24 }}>
      <MoveButtons onPick={play} />
      <OutcomeChart players={players} rounds={rounds} />
      <LeadChart players={players} rounds={rounds} />
      <MoveChart players={players} rounds={rounds} />
      <StreakChart players={players} rounds={rounds} />
    </div>
  );
}
