import { lazy, Suspense, type ReactNode } from 'react';
import type { Setup } from '../setup/setup.js';
import { DeadEnd } from './dead-end.js';
import { gameServer } from './game-server.js';
import type { RoomProps } from './room.js';

const NotLoaded = ({ setup }: RoomProps): ReactNode => (
  <DeadEnd reason="unreachable" setup={setup} />
);

const Room = lazy(() =>
  import('./online.js').then(
    (online) => ({ default: online.Room }),
    () => ({ default: NotLoaded }),
  ),
);

/** An online game, whose code is fetched now. `setup` is the local game to fall back on. */
export function LazyRoom({ room, setup }: { room: string; setup: Setup }): ReactNode {
  if (!gameServer) return <DeadEnd reason="no-server" setup={setup} />;
  return (
    <Suspense fallback={<div className="loading" />}>
      <Room key={room} server={gameServer} room={room} setup={setup} />
    </Suspense>
  );
}
