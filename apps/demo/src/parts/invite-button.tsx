import { createRoom, RoomError } from '@roshambo/online/client';
import { useState, type ReactNode } from 'react';
import { cutName, lengthOf, type Setup } from '../data/setup.js';
import { openGame } from '../data/navigation.js';
import { gameServer, roomQuery } from '../data/game-server.js';
import { getPreference } from '../data/use-preference.js';

// A failure is told on the button itself, which is sure to be in view.
const LABELS = {
  ready: 'Invite a friend',
  asking: 'Invite a friend',
  unreachable: 'No connection. Try again',
  'too-many': 'Too many. Wait a minute',
};

/** Makes a room with the setup's length and rules, and opens it. Nothing, without a server. */
export function InviteButton({ setup, primary }: { setup: Setup; primary?: boolean }): ReactNode {
  const [state, setState] = useState<keyof typeof LABELS>('ready');

  async function invite(server: string): Promise<void> {
    if (state === 'asking') return;
    setState('asking');
    try {
      const terms = { bestOf: lengthOf(setup), rules: setup.rules };
      const name = cutName(getPreference('name:player'));
      openGame(roomQuery(await createRoom({ server, ...terms, name, spectators: true })));
      setState('ready');
    } catch (error) {
      setState(
        error instanceof RoomError && error.code === 'too-many' ? 'too-many' : 'unreachable',
      );
    }
  }

  const server = gameServer;
  if (!server) return null;
  return (
    <button
      className={primary ? 'button primary' : 'button'}
      aria-disabled={state === 'asking'}
      aria-live="polite"
      onClick={() => invite(server)}
    >
      {LABELS[state]}
    </button>
  );
}
