import { RulesList } from '@roshambo/ui';
import type { ReactNode } from 'react';
import { Dialog } from '../parts/dialog.js';
import { EmbedDialog } from '../screens/embed/embed-dialog.js';
import { SavesDialog } from '../screens/your-games/saves-dialog.js';
import { useIsLarge } from '../parts/use-is-large.js';
import { SetupDialog } from '../screens/setup/setup-dialog.js';
import { queryOf, RULES } from '../data/setup.js';
import { openDialog, openGame, useDialog, type DialogName } from '../data/navigation.js';
import { SettingsDialog } from './settings-dialog.js';
import type { Route } from '../data/use-route.js';
import { SoundButton } from './sound-button.js';
import { YourTurn } from './your-turn.js';
import './header.css';

/** The title, and the way to everything that is not the game. */
export function Header({ setup, room, game }: Route): ReactNode {
  const open = useDialog();
  const isLarge = useIsLarge();

  const opener = (target: DialogName): ReactNode => (
    <button className="link" onClick={() => openDialog(target)}>
      {target}
    </button>
  );
  const links = (
    <>
      {opener('Your games')}
      {opener('Settings')}
      {opener('Embed it')}
      {/* Only the built site has Storybook inside it. */}
      {import.meta.env.DEV ? (
        opener('Components')
      ) : (
        <a className="link" href="./storybook/">
          Components
        </a>
      )}
    </>
  );

  return (
    <header className="header">
      <div className="masthead">
        <h1>
          {room === null ? (
            'Roshambo'
          ) : (
            <button className="link" onClick={() => openGame(queryOf(setup))}>
              Roshambo
            </button>
          )}
        </h1>
        {/* A new key, so that what was known of the room just left is not shown. */}
        <YourTurn key={room} room={room} />
      </div>
      <nav>
        {opener('Rules')}
        {isLarge ? links : opener('Menu')}
        <SoundButton />
      </nav>
      {open && (
        <Dialog title={open}>
          {open === 'Menu' && <div className="menu">{links}</div>}
          {open === 'Setup' && game && <SetupDialog game={game} />}
          {open === 'Settings' && <SettingsDialog />}
          {open === 'Rules' && <RulesList rules={RULES[setup.rules]} />}
          {open === 'Your games' && <SavesDialog />}
          {open === 'Embed it' && <EmbedDialog setup={setup} room={room} game={game} />}
          {open === 'Components' && (
            <p>
              Run <code>npm run storybook</code> in a second terminal, then open{' '}
              <a href="http://localhost:6006/">localhost:6006</a>.
            </p>
          )}
        </Dialog>
      )}
    </header>
  );
}
