import type { ReactNode } from 'react';
import { gameServer } from '../online/game-server.js';
import { InviteButton } from '../online/invite-button.js';
import type { Setup } from '../setup/setup.js';
import { GameScreen } from './game-screen.js';
import { useLocalGame } from './use-local-game.js';

/** A game on this device. */
export function LocalGame({ setup }: { setup: Setup }): ReactNode {
  const game = useLocalGame(setup);
  return (
    <GameScreen game={game}>
      {gameServer && (
        <div className="card actions">
          <InviteButton setup={setup} />
        </div>
      )}
    </GameScreen>
  );
}
