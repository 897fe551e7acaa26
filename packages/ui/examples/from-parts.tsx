import { useRockPaperScissors } from '@roshambo/core';
import { History, MoveButtons, RematchButton, RoundResult, Scoreboard } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';

export default function App(): ReactElement {
  const game = useRockPaperScissors({ bestOf: 3, revealDelay: 900 });
  return (
    <div style={{ display: 'grid', gap: 16 }}>
      <Scoreboard game={game} />
      <RoundResult game={game} />
      <MoveButtons game={game} hotkeys />
      <RematchButton game={game} />
      <History game={game} />
    </div>
  );
}
