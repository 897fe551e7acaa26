import { useState, type ReactNode } from 'react';
import { Dialog } from '../dialog/dialog.js';
import { EmbedPage } from '../embed/embed-page.js';
import { GamesPage } from '../games/games-page.js';
import type { Setup } from '../setup/setup.js';
import { useMedia } from '../use-media.js';
import { RulesPage } from './rules-page.js';
import { useTheme } from './use-theme.js';
import './header.css';

type Page = 'Menu' | 'Rules' | 'Your games' | 'Embed it' | 'Components';

/** The title, and the way to everything that is not the game. */
export function Header({ setup }: { setup: Setup }): ReactNode {
  const [page, setPage] = useState<Page | null>(null);
  const [isDark, toggleTheme] = useTheme();
  const isWide = useMedia('(width >= 800px)');

  const opener = (target: Page): ReactNode => (
    <button className="link" onClick={() => setPage(target)}>
      {target}
    </button>
  );
  const links = (
    <>
      {opener('Your games')}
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
        {isDark ? 'Light' : 'Dark'} theme
      </button>
    </>
  );

  return (
    <header className="header">
      <h1>Roshambo</h1>
      <nav>
        {opener('Rules')}
        {isWide ? links : opener('Menu')}
      </nav>
      {page && (
        <Dialog title={page} onClose={() => setPage(null)}>
          {page === 'Menu' && <div className="menu">{links}</div>}
          {page === 'Rules' && <RulesPage setup={setup} />}
          {page === 'Your games' && <GamesPage />}
          {page === 'Embed it' && <EmbedPage setup={setup} />}
          {page === 'Components' && (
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
