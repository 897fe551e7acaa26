import { lazy, Suspense, type ReactNode } from 'react';
import { wouldReloadLosePlay } from '../saves/games.js';
import type { Setup } from '../setup/setup.js';
import { gameServer } from './game-server.js';
import { WaysOn } from './ways-on.js';
import './online.css';

const firstQuery = location.search;

function NotLoaded(): ReactNode {
  return (
    <section className="card no-room">
      <p role="alert">Online play could not be loaded. Check your connection.</p>
      <button className="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </section>
  );
}

const Room = lazy(async () => {
  try {
    return { default: (await import('./online.js')).Room };
  } catch {
    // A new release has probably replaced the file. A page that began in this room is new already.
    const mayHelp = navigator.onLine && location.search !== firstQuery;
    if (!mayHelp || wouldReloadLosePlay()) return { default: NotLoaded };
    location.reload();
    return new Promise<never>(() => {});
  }
});

/** An online game, whose code is fetched now. `setup` is the local game to fall back on. */
export function LazyRoom({ room, setup }: { room: string; setup: Setup }): ReactNode {
  if (!gameServer) {
    return (
      <section className="card no-room">
        <p role="alert">This copy of Roshambo has no online play.</p>
        <WaysOn setup={setup} />
      </section>
    );
  }
  return (
    <Suspense fallback={<div className="loading" />}>
      <Room key={room} server={gameServer} room={room} setup={setup} />
    </Suspense>
  );
}

const Follower = lazy(() =>
  import('./online.js').then(
    (online) => ({ default: online.RoomFollower }),
    () => ({ default: (): null => null }),
  ),
);

/** Keeps a room's row in "Your games" up to date, for as long as it is mounted. */
export function LazyFollower({ room }: { room: string }): ReactNode {
  return <Suspense>{gameServer && <Follower server={gameServer} room={room} />}</Suspense>;
}
