import type { LiveGame } from '@roshambo/core';
import type { ReactNode } from 'react';

interface RematchActionsProps {
  game: LiveGame<string>;
  /** The other way on. */
  children: ReactNode;
}

/** The buttons at the end of a match. */
export function RematchActions({ game, children }: RematchActionsProps): ReactNode {
  return (
    <div className="actions end-actions">
      <button
        className="button primary"
        aria-disabled={!game.mayRematch}
        onClick={() => game.mayRematch && game.rematch()}
      >
        Rematch
      </button>
      {children}
    </div>
  );
}
