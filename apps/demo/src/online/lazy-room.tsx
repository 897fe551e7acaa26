import { lazy, Suspense, type ReactNode } from 'react';
import { wouldReloadLosePlay } from '../saves/games.js';
import { fetchBeforeRelease } from '../shell/stay-current.js';
import { gameServer } from './game-server.js';
import type { RoomProps } from './room.js';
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

const fetchRoom = (): Promise<typeof import('./room.js')> => import('./room.js');
fetchBeforeRelease(fetchRoom);

const Room = lazy(async () => {
  try {
    return { default: (await fetchRoom()).Room };
  } catch {
    // With no service worker to keep the file, a new release has probably replaced it.
    // A page that began in this room is new already.
    const mayHelp = navigator.onLine && location.search !== firstQuery;
    if (!mayHelp || wouldReloadLosePlay()) return { default: NotLoaded };
    location.reload();
    return new Promise<never>(() => {});
  }
});

/** An online game, whose code is fetched now. */
export function LazyRoom(props: Omit<RoomProps, 'server'>): ReactNode {
  if (!gameServer) {
    return (
      <section className="card no-room">
        <p role="alert">This copy of Roshambo has no online play.</p>
        <WaysOn setup={props.setup} />
      </section>
    );
  }
  return (
    <Suspense fallback={<div className="loading" />}>
      <Room key={props.room} server={gameServer} {...props} />
    </Suspense>
  );
}
