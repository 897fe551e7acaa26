import '@roshambo/ui/styles.css';
import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import './app/page.css';
import { App } from './app/app.js';
import { startGames } from './data/games.js';
import { guardDoubleTaps } from './parts/double-tap.js';

startGames();
guardDoubleTaps();

// An effect chooses the game to open. Without `flushSync`, an empty page would be painted first.
flushSync(() =>
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
