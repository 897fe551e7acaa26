import type { ReactNode } from 'react';
import { queryOf, type Setup } from '../../data/setup.js';
import { openGame } from '../../data/navigation.js';
import { InviteButton } from '../../parts/invite-button.js';

/** What to do when a room has no game to give. */
export function WaysOn({ setup }: { setup: Setup }): ReactNode {
  const opponent = setup.opponent === 'friend' ? 'learning' : setup.opponent;
  return (
    <div className="actions end-actions ways-on">
      <InviteButton setup={setup} primary />
      <button className="button" onClick={() => openGame(queryOf({ ...setup, opponent }))}>
        Play the computer
      </button>
    </div>
  );
}
