import type { ReactNode } from 'react';
import { Header } from './header/header.js';
import { SetupPanel } from './setup/setup-panel.js';
import { useSetup } from './setup/use-setup.js';
import { Table } from './table/table.js';

/** The whole site. */
export function App(): ReactNode {
  const [setup, setSetup] = useSetup();
  return (
    <>
      <Header setup={setup} />
      <main>
        <SetupPanel setup={setup} onChange={setSetup} />
        <Table setup={setup} />
      </main>
      <footer className="hint">
        Hands from Font Awesome Free, CC BY 4.0. Set in Outfit, OFL 1.1.
      </footer>
    </>
  );
}
