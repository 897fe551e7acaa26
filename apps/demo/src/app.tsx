import type { ReactNode } from 'react';
import { LocalGame } from './game/local-game.js';
import { LazyRoom } from './online/lazy-room.js';
import { SetupSummary } from './setup/setup-summary.js';
import { describeSetup } from './setup/setup.js';
import { Header } from './shell/header.js';
import { useRoute } from './shell/use-route.js';

/** The whole site. */
export function App(): ReactNode {
  const { room, setup } = useRoute();
  return (
    <>
      <Header setup={setup} />
      <main>
        {room === null ? (
          <>
            <SetupSummary title={describeSetup(setup)} />
            <LocalGame setup={setup} />
          </>
        ) : (
          <LazyRoom room={room} setup={setup} />
        )}
      </main>
      <footer className="hint">
        Hands from Font Awesome Free, CC BY 4.0. Set in Outfit, OFL 1.1.
      </footer>
    </>
  );
}
