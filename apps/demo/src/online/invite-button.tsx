import { useState, type ReactNode } from 'react';
import { lengthOf, type Setup } from '../setup/setup.js';
import { openGame } from '../shell/navigation.js';
import { gameServer, roomQuery } from './game-server.js';

/** Makes a room with the setup's length and rules, and opens it. Nothing, without a server. */
export function InviteButton({ setup, primary }: { setup: Setup; primary?: boolean }): ReactNode {
  const [state, setState] = useState<'ready' | 'asking' | 'unreachable' | 'too-many'>('ready');

  async function invite(server: string): Promise<void> {
    if (state === 'asking') return;
    setState('asking');
    try {
      const { createRoom } = await import('./online.js');
      openGame(
        roomQuery(await createRoom({ server, bestOf: lengthOf(setup), rules: setup.rules })),
      );
      setState('ready');
    } catch (error) {
      setState(Object(error).code === 'too-many' ? 'too-many' : 'unreachable');
    }
  }

  const server = gameServer;
  if (!server) return null;
  return (
    <>
      <button
        className={primary ? 'button primary' : 'button'}
        aria-disabled={state === 'asking'}
        onClick={() => invite(server)}
      >
        Invite a friend
      </button>
      {state === 'unreachable' && <p role="alert">The server cannot be reached. Try again.</p>}
      {state === 'too-many' && <p role="alert">That is a lot of invitations. Wait a minute.</p>}
    </>
  );
}
