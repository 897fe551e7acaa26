import type { ReactNode } from 'react';
import { queryOf, type Setup } from '../setup/setup.js';
import { openGame } from '../shell/navigation.js';
import { InviteButton } from './invite-button.js';
import './online.css';

const REASONS = {
  'room-full':
    'This game already has two players. If you are one, use the browser that you played in.',
  'no-room':
    'This link has expired, or is mistyped. Ask your friend for a new one, or send your own.',
  unreachable: 'The server cannot be reached. Check your connection.',
  'no-server': 'This copy of Roshambo has no online play.',
};

/** Why a room cannot be opened, and what to do instead. */
export function DeadEnd({
  reason,
  setup,
}: {
  reason: keyof typeof REASONS;
  setup: Setup;
}): ReactNode {
  return (
    <section className="card panel dead-end">
      <h2>Can’t join this game</h2>
      <p role="alert">{REASONS[reason]}</p>
      <div className="actions">
        {reason === 'unreachable' ? (
          <button className="button primary" onClick={() => location.reload()}>
            Try again
          </button>
        ) : (
          <InviteButton setup={setup} primary />
        )}
        <button className="button" onClick={() => openGame(queryOf(setup))}>
          Play here
        </button>
      </div>
    </section>
  );
}
