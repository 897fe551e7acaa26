import { Game } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import { useState, type ReactElement } from 'react';

export default function SavedGame(): ReactElement {
  const [remounts, setRemounts] = useState(0);
  return (
    <div>
      {/* A new key throws the component away. Only what is under storageKey is left. */}
      <Game key={remounts} storageKey="my-game" bestOf={5} history={false} />
      <p>
        <button style={{ minHeight: 44 }} onClick={() => setRemounts(remounts + 1)}>
          Remount the game
        </button>{' '}
        <span role="status">Remounts: {remounts}</span>
      </p>
    </div>
  );
}
