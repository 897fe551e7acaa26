import { Game } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';

export default function CouponGame(): ReactElement {
  return (
    <Game
      bestOf={1}
      seat="player1"
      history={false}
      renderEnd={({ winner, rematch }) => (
        <p style={{ textAlign: 'center' }}>
          {winner === 'player1' ? (
            <b>Your code is PAPER10</b>
          ) : (
            <button onClick={() => rematch()}>Try again</button>
          )}
        </p>
      )}
    />
  );
}
