import type { LiveGame } from '@roshambo/core';
import type { ReactNode } from 'react';

interface RematchActionsProps {
  game: LiveGame<string>;
  /** Dims Rematch, once it has been asked for or cannot be had. */
  isOff?: boolean;
  /** The other way on. */
  children: ReactNode;
}

/** The buttons at the end of a match. */
export function RematchActions({ game, isOff, children }: RematchActionsProps): ReactNode {
  return (
    <div className="actions end-actions">
      <button
        className="button primary"
        aria-disabled={isOff}
        onClick={() => isOff || game.rematch()}
      >
        Rematch
      </button>
      {children}
    </div>
  );
}
