import { useEffect, type ReactNode } from 'react';
import { Dialog } from '../parts/dialog.js';
import { guardDoubleTaps } from '../parts/double-tap.js';
import { EmbedDialog } from '../screens/embed/embed-dialog.js';
import { SavesDialog } from '../screens/your-games/saves-dialog.js';
import { useMedia } from '../parts/use-media.js';
import { RulesDialog } from './rules-dialog.js';
import { SetupDialog } from '../screens/setup/setup-dialog.js';
import { queryOf } from '../data/setup.js';
import { openDialog, openGame, useDialog, type DialogName } from '../data/navigation.js';
import { SettingsDialog } from './settings-dialog.js';
import type { Route } from '../data/use-route.js';
import { useTheme } from './use-theme.js';
import './header.css';

/** The title, and the way to everything that is not the game. */
export function Header({ setup, room }: Route): ReactNode {
  const open = useDialog();
  const [isDark, toggleTheme] = useTheme();
  const isWide = useMedia('(width >= 800px)');
  useEffect(() => guardDoubleTaps(), []);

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
      <button className="link" onClick={toggleTheme}>
        {isDark ? 'Light theme' : 'Dark theme'}
      </button>
    </>
  );

  return (
    <header className="header">
      <h1>
        {room === null ? (
          'Roshambo'
        ) : (
          <button className="link" onClick={() => openGame(queryOf(setup))}>
            Roshambo
          </button>
        )}
      </h1>
      <nav>
        {opener('Rules')}
        {isWide ? links : opener('Menu')}
      </nav>
      {open && (
        <Dialog title={open}>
          {open === 'Menu' && <div className="menu">{links}</div>}
          {open === 'Setup' && <SetupDialog setup={setup} />}
          {open === 'Settings' && <SettingsDialog />}
          {open === 'Rules' && <RulesDialog setup={setup} />}
          {open === 'Your games' && <SavesDialog />}
          {open === 'Embed it' && <EmbedDialog setup={setup} room={room} />}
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
