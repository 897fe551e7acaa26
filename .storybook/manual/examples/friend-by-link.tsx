import { createRoom, OnlineGame } from '@roshambo/online';
import '@roshambo/ui/styles.css';
import { useState, type ReactElement } from 'react';

const server = '/api';

export function FriendByLink(): ReactElement {
  const [room, setRoom] = useState(() => new URLSearchParams(location.search).get('room'));

  async function invite(): Promise<void> {
    const id = await createRoom({ server, bestOf: 3 });
    // The invitation gives this page's address, so the address must name the room.
    const address = new URL(location.href);
    address.searchParams.set('room', id);
    history.replaceState(null, '', address);
    setRoom(id);
  }

  if (room) return <OnlineGame server={server} room={room} askToJoin revealDelay={900} />;
  return (
    <button style={{ minHeight: 44 }} onClick={invite}>
      Invite a friend
    </button>
  );
}
