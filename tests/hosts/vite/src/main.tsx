import './host.css';
import '@roshambo/ui/styles.css';
import { Game } from '@roshambo/ui';
import stylesUrl from '@roshambo/ui/styles.css?url';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Parts } from './parts';
import { Transitions } from './transitions';

const query = new URLSearchParams(location.search);
const reset = query.get('reset');
if (reset === 'tailwind') await import('./tailwind.css');
if (reset === 'attributes') await import('./reset.css');
if (reset === 'bootstrap') await import('bootstrap/dist/css/bootstrap.css');

const mount = query.has('shadow')
  ? (document.getElementById('shadow') as HTMLElement).attachShadow({ mode: 'open' })
  : (document.getElementById('root') as HTMLElement);

createRoot(mount).render(
  <StrictMode>
    {query.has('shadow') && <link rel="stylesheet" href={stylesUrl} />}
    <form action="submitted">
      {query.has('parts') ? (
        <Parts query={query} />
      ) : query.has('transitions') ? (
        <Transitions />
      ) : (
        <Game
          ref={(root) => root?.setAttribute('data-got-ref', '')}
          className={query.get('class') ?? undefined}
          player2={query.has('friend') ? {} : undefined}
          seed={1}
          hotkeys
        />
      )}
    </form>
  </StrictMode>,
);
