// The least page that plays online: one section for each `room` in its address, and
// a whole game for each `card`.
import { useGameSource } from '@roshambo/core';
import { OnlineGame, useRoom } from '@roshambo/online';
import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';

const query = new URLSearchParams(location.search);

function Room({ room }: { room: string }): ReactElement {
  const key = query.get('key') ?? undefined;
  const { source, seat, status, state } = useRoom({ server: '/api', room, key, askToJoin: false });
  const game = useGameSource(source, { seat });
  const friend = seat === 'player1' ? 'player2' : 'player1';
  return (
    <section>
      {game.rules.moves.map((move) => (
        <button key={move} disabled={!game.turn} onClick={() => game.play(move)}>
          {move}
        </button>
      ))}
      <p data-testid="status">{status}</p>
      <p data-testid="friend">{state.picked[friend] ? 'picked' : 'thinking'}</p>
    </section>
  );
}

createRoot(document.body.appendChild(document.createElement('main'))).render(
  <>
    {query.getAll('room').map((room) => (
      <Room key={room} room={room} />
    ))}
    {query.getAll('card').map((room) => (
      <OnlineGame key={room} server="/api" room={room} playerKey="ada" />
    ))}
  </>,
);
