// Loads the one snippet that the address names, and no other's styles.
import { createRoom } from '@roshambo/online/client';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

const snippets = import.meta.glob<object>('./snippets/*.tsx');
const query = new URLSearchParams(location.search);
const file = query.get('snippet');
const exported = Object.entries(await snippets[`./snippets/${file}`]());
const [, Snippet] = exported.find(([name]) => /^([A-Z][a-z]|default)/.test(name)) ?? [];

if (Snippet) {
  // The only prop that a snippet may ask for.
  const room = Snippet.length
    ? (query.get('room') ?? (await createRoom({ server: '/api/game', opponent: 'random' })))
    : null;
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <Snippet room={room} />
    </StrictMode>,
  );
}
document.body.dataset.ran = Snippet ? 'component' : 'script';
