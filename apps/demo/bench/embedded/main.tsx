import { Game } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import { createRoot } from 'react-dom/client';

// A compact game has no history, from which to read how many rounds were played.
const compact = (
  <Game compact onRound={({ number }) => Object.assign(window, { played: number })} />
);

createRoot(document.getElementById('root') as HTMLElement).render(
  location.search === '?compact' ? compact : <Game />,
);
