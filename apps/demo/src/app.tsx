import { useState, type ReactNode } from 'react';
import './header/header.css';
import { SetupPanel } from './setup/setup-panel.js';
import { DEFAULT_SETUP, gameOptions } from './setup/setup.js';
import { Table } from './table/table.js';

/** The whole site. */
export function App(): ReactNode {
  const [setup, setSetup] = useState(DEFAULT_SETUP);
  const [names, setNames] = useState({ player: '', computer: '', friend: '' });
  return (
    <>
      <header className="header">
        <h1>Roshambo</h1>
      </header>
      <main>
        <SetupPanel setup={setup} names={names} onSetup={setSetup} onNames={setNames} />
        <Table options={gameOptions(setup, names)} />
      </main>
    </>
  );
}
