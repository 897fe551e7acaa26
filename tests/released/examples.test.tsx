// Runs every example that "npm run pin" has copied, and plays a round in each that can.
import { createRoom } from '@roshambo/online';
import { createGameServer } from '@roshambo/online/server';
import { fireEvent, render, waitFor } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
// The store that the docs gave as a model, so that it is run too.
import { memoryRooms } from './1.2.0/server/docs-stores-3.js';

const examples = Object.entries(import.meta.glob('./*/examples/*.{ts,tsx}'));
const sources = import.meta.glob('./*/examples/*.{ts,tsx}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** What an example must show, where a round alone would not prove its point. */
const AFTER_A_ROUND = {
  './1.1.0/examples/arabic.tsx': 'يكسر الحجر المقص',
  './1.2.0/examples/coupon.tsx': 'Your code is PAPER10',
  './1.1.0/examples/docs-hook-1.tsx': '1–0',
  './1.2.0/examples/slow-backend.tsx': 'You win the round',
  './1.1.0/examples/spanish.tsx': 'Jugador gana la ronda',
  './1.2.0/examples/docs-install-1.tsx': 'Player wins the round',
  './1.2.0/examples/elements.tsx': 'Fire burns wood',
};

beforeEach(() => {
  // An example may have left its room in the address.
  history.replaceState(null, '', '/');
  const server = createGameServer({ rooms: memoryRooms() });
  vi.spyOn(globalThis, 'fetch').mockImplementation((url, init) =>
    server.fetch(new Request(new URL(url, location.href), init)),
  );
  // The computer plays its last move, so that the first one changes the score.
  vi.spyOn(Math, 'random').mockReturnValue(0.9);
  vi.spyOn(console, 'log').mockImplementation(() => {});
  return server.close;
});

async function playOnBoards(container) {
  const all = (selector) => container.querySelectorAll(selector);
  const { length } = all('.rps-board');
  const picking = '.rps-board[data-state=picking]';
  await waitFor(() => expect(all(picking)).toHaveLength(length));
  for (const board of all(picking)) fireEvent.click(board.querySelector('button[data-move]'));
  await waitFor(() => expect(all('.rps-headline[data-tone]')).toHaveLength(length));
}

async function playOnButton(container) {
  const before = container.textContent;
  fireEvent.click(container.querySelector('button'));
  await waitFor(() => expect(container.textContent).not.toBe(before));
}

test.each(examples)('%s runs', async (path, load) => {
  const errors = vi.spyOn(console, 'error');
  const components = Object.entries(await load()).filter(
    ([name]) => name === 'default' || /^[A-Z][a-z]/.test(name),
  );
  const hasJsx = /\/>|<\//.test(sources[path]);
  expect(components.length > 0, 'an example with JSX exports a component').toBe(hasJsx);
  for (const [, Example] of components) {
    const room = await createRoom({ server: '/api', opponent: 'random' });
    const { container, unmount } = render(<Example room={room} />);
    await waitFor(() => expect(container).not.toBeEmptyDOMElement());
    if (container.querySelector('.rps-board')) await playOnBoards(container);
    else if (container.querySelector('button')) await playOnButton(container);
    if (path in AFTER_A_ROUND) expect(container).toHaveTextContent(AFTER_A_ROUND[path]);
    unmount();
  }
  expect(errors).not.toHaveBeenCalled();
});
