import { createRoom, OnlineGame } from '@roshambo/online';
import '@roshambo/ui/styles.css';
import { useState, type ReactElement } from 'react';

const server = '/api/game';

export default function TwoDevices(): ReactElement {
  const [room, setRoom] = useState<string>();
  const [error, setError] = useState<Error>();

  if (!room) {
    const invite = (): Promise<void> => createRoom({ server, bestOf: 3 }).then(setRoom, setError);
    return (
      <div>
        <button style={{ minHeight: 44 }} onClick={invite}>
          Invite a friend
        </button>
        {error && <p role="alert">{error.message}</p>}
      </div>
    );
  }

  const both = { server, room, revealDelay: 900, history: false };
  return (
    <div
      style={{
        display: 'grid',
        gap: 16,
        grid: 'auto / repeat(auto-fit, minmax(min(15rem, 100%), 1fr))',
      }}
    >
      <OnlineGame {...both} name="Ada" />
      {/* One browser is one player, so Grace needs a key here. On her own device she would not. */}
      <OnlineGame {...both} name="Grace" playerKey="a long random secret" />
    </div>
  );
}
