import { Match } from '@roshambo/core';
import { Game } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import { useState, type ReactElement } from 'react';

export default function TwoScreens(): ReactElement {
  const [match] = useState(
    () => new Match({ player1: { name: 'Ada' }, player2: { name: 'Grace' }, bestOf: 3 }),
  );
  return (
    <div
      style={{
        display: 'grid',
        gap: 16,
        grid: 'auto / repeat(auto-fit, minmax(min(15rem, 100%), 1fr))',
      }}
    >
      <Game source={match} seat="player1" revealDelay={900} history={false} />
      <Game source={match} seat="player2" revealDelay={900} history={false} />
    </div>
  );
}
