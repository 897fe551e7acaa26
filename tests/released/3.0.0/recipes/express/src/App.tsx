// src/App.tsx
import { createRoom, OnlineGame } from '@roshambo/online';
import '@roshambo/ui/styles.css';
import { useState } from 'react';

const server = '/api/game';

export default function App() {
  const room = new URLSearchParams(location.search).get('room');
  const [error, setError] = useState<Error>();
  if (room) return <OnlineGame server={server} room={room} revealDelay={900} />;

  const invite = () =>
    createRoom({ server, bestOf: 3 }).then((id) => location.assign(`?room=${id}`), setError);
  return (
    <>
      <button onClick={invite}>Invite a friend</button>
      {error && <p role="alert">{error.message}</p>}
    </>
  );
}
