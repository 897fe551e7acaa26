import { learningStrategy, useRockPaperScissors } from '@roshambo/core';
import { Board, LeadChart, RoundForecast } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';

export default function LearningGame(): ReactElement {
  const game = useRockPaperScissors({ player2: { strategy: learningStrategy } });
  return (
    <div style={{ display: 'grid', gap: 24 }}>
      <Board game={game} />
      <RoundForecast game={game} />
      <LeadChart game={game} />
    </div>
  );
}
