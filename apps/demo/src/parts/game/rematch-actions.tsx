import type { LiveGame } from '@roshambo/core';
import type { ReactNode } from 'react';
import { InviteButton } from '../invite-button.js';
import type { Setup } from '../../data/setup.js';

interface RematchActionsProps {
  game: LiveGame<string>;
  setup: Setup;
  /** Dims Rematch, once it has been asked for or cannot be had. */
  isOff?: boolean;
}

/** The buttons at the end of a match. */
export function RematchActions({ game, setup, isOff }: RematchActionsProps): ReactNode {
  return (
    <div className="actions end-actions">
      <button
        className="button primary"
        aria-disabled={isOff}
        onClick={() => isOff || game.rematch()}
      >
        Rematch
      </button>
      <InviteButton setup={setup} />
    </div>
  );
}
