'use client';

import { createRoom, OnlineGame } from '@roshambo/online';
import '@roshambo/ui/styles.css';
import { useState, useSyncExternalStore, type ReactElement } from 'react';

const server = '/api/game';

/** The room that the page was opened with. A server, which has no `location`, renders none. */
const useLinkedRoom = (): string | null =>
  useSyncExternalStore(
    () => () => {},
    () => new URLSearchParams(location.search).get('room'),
    () => null,
  );

export default function FriendByLink(): ReactElement {
  const linked = useLinkedRoom();
  const [made, setMade] = useState<string>();
  const [error, setError] = useState<Error>();
  const room = made ?? linked;

  function open(id: string): void {
    // The invitation gives this page's address, so the address must name the room.
    const address = new URL(location.href);
    address.searchParams.set('room', id);
    history.replaceState(null, '', address);
    setMade(id);
  }

  if (room) return <OnlineGame server={server} room={room} revealDelay={900} />;

  const invite = (): Promise<void> => createRoom({ server, bestOf: 3 }).then(open, setError);
  return (
    <div>
      <button style={{ minHeight: 44 }} onClick={invite}>
        Invite a friend
      </button>
      {error && <p role="alert">{error.message}</p>}
    </div>
  );
}
