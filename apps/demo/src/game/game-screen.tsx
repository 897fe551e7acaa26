import type { LiveGame } from '@roshambo/core';
import { Board, type Messages } from '@roshambo/ui';
import type { ReactNode } from 'react';
import { Review } from './review.js';
import { useSwitch } from './settings.js';
import { StorageNotice } from './storage-notice.js';
import { useAfterPaint } from './use-after-paint.js';
import './game.css';

interface GameScreenProps {
  game: LiveGame<string>;
  messages?: Messages;
  note?: ReactNode;
  isRematchAsked?: boolean;
  inPlaceOfBoard?: ReactNode;
  /** The first card beside the board. */
  children?: ReactNode;
}

/** Any game, local or online: the board, and all that looks back on the play. */
export function GameScreen({
  game,
  messages,
  note,
  inPlaceOfBoard,
  children,
}: GameScreenProps): ReactNode {
  const [hasKeys] = useSwitch('hotkeys');
  // The result is painted first, and the rest a moment later.
  const reviewed = useAfterPaint(game);
  return (
    <div className="game">
      <div>
        <StorageNotice error={game.storageError} />
        {inPlaceOfBoard || (
          <Board
            className="card board"
            game={game}
            hotkeys={hasKeys && { scope: 'page' }}
            messages={messages}
            note={note}
          />
        )}
      </div>
      <Review game={reviewed} messages={messages}>
        {children}
      </Review>
    </div>
  );
}
