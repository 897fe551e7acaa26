import { learningStrategy, lizardSpock, useRockPaperScissors } from '@roshambo/core';
import { Board, RoundForecast } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';

export default function FiveMoveBoard(): ReactElement {
  const game = useRockPaperScissors({
    rules: lizardSpock,
    player2: { strategy: learningStrategy },
  });
  return (
    <div style={{ display: 'grid', gap: 24 }}>
      <Board game={game} />
      <RoundForecast rules={game.rules} forecast={game.rounds.at(-1)?.forecast} />
    </div>
  );
}
