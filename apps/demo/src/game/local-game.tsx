import { Board } from '@roshambo/ui';
import type { ReactNode } from 'react';
import type { Setup } from '../setup/setup.js';
import { usePreference } from '../shell/use-preference.js';
import { Review } from './review.js';
import { StorageNotice } from './storage-notice.js';
import { useAfterPaint } from './use-after-paint.js';
import { useLocalGame } from './use-local-game.js';
import './game.css';

/** The game itself: the hook and the components, laid out. */
export function LocalGame({ setup }: { setup: Setup }): ReactNode {
  const [hotkeys] = usePreference('hotkeys');
  const game = useLocalGame(setup);
  // The result is painted first, and the rest a moment later.
  const reviewed = useAfterPaint(game);

  return (
    <div className="game">
      <div>
        <StorageNotice error={game.storageError} />
        <Board
          className="card board"
          game={game}
          hotkeys={hotkeys !== 'off' && { scope: 'page' }}
        />
      </div>
      <Review game={reviewed} hasForecasts={setup.opponent === 'learning'} />
    </div>
  );
}
