import type { ReactNode } from 'react';
import { Header } from './shell/header.js';
import { SetupPanel } from './setup/setup-panel.js';
import { useSetup } from './setup/use-setup.js';
import { LocalGame } from './game/local-game.js';

/** The whole site. */
export function App(): ReactNode {
  const [setup, setSetup] = useSetup();
  return (
    <>
      <Header setup={setup} />
      <main>
        <SetupPanel setup={setup} onChange={setSetup} />
        <LocalGame setup={setup} />
      </main>
      <footer className="hint">
        Hands from Font Awesome Free, CC BY 4.0. Set in Outfit, OFL 1.1.
      </footer>
    </>
  );
}
