import { Game } from '@roshambo/ui';
import { fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { createRoom, OnlineGame, useRoom } from '../index.js';
import { serverInMemory } from '../testing/memory.js';

const [server, reach] = serverInMemory();

function show(room, name, props?) {
  // An inline fetch, which is new in each render.
  const game = (playerName) => (
    <OnlineGame
      {...reach}
      fetch={(...request) => reach.fetch(...request)}
      room={room}
      playerKey={name}
      name={playerName}
      {...props}
    />
  );
  const { container, rerender, unmount } = render(game(name), { wrapper: StrictMode });
  const page = within(container);
  async function press(label) {
    await waitFor(() =>
      expect(page.getByRole('button', { name: label })).not.toHaveAttribute('aria-disabled'),
    );
    fireEvent.click(page.getByRole('button', { name: label }));
  }
  return { ...page, press, unmount, rename: (next) => rerender(game(next)) };
}

test('invites, plays, renames and agrees a rematch', async () => {
  const room = await createRoom({ ...reach, key: 'Ada', bestOf: 1 });
  const onMatchEnd = vi.fn();
  const ada = show(room, 'Ada', { link: 'https://example.com/play', onMatchEnd });
  await ada.findByText('https://example.com/play');
  const grace = show(room, 'Grace');
  await ada.press('Rock');
  await grace.press('Paper');
  await ada.findByText('Grace wins the match, 1–0');
  grace.rename('Lin');
  await ada.findByText('Lin wins the match, 1–0');
  await ada.press('Rematch');
  await grace.findByText('Your friend wants a rematch');
  await grace.press('Rematch');
  await ada.findByText('Pick your move');
  expect(onMatchEnd).toHaveBeenCalledTimes(1);
});

test('resumes with no callback, and offers no rematch where there is none', async () => {
  const room = await server.createRoom({ bestOf: 1, players: ['Ada', 'Grace'], rematch: false });
  const [ada, grace] = [show(room, 'Ada'), show(room, 'Grace')];
  await ada.press('Rock');
  await grace.press('Scissors');
  await ada.findByText('You win the match, 1–0');
  ada.unmount();
  const onRound = vi.fn();
  const again = show(room, 'Ada', { onRound, revealDelay: 5000 });
  await again.findByText('You win the match, 1–0');
  expect([onRound.mock.calls, again.queryByText('Rematch')]).toEqual([[], null]);
});

test('says why it cannot join', async () => {
  await show(await server.createRoom({ players: ['a', 'b'] }), 'Eve').findByText(/is full/);
  await show('typo', 'Eve').findByText(/expired or mistyped/);
  await show('any', 'Eve', { fetch: () => Promise.reject(new TypeError()) }).findByText(
    /No connection/,
  );
});

test("useRoom's source can go straight to Game, on a server too, and is locked until joined", async () => {
  const room = await server.createRoom({ opponent: 'random' });
  function Own() {
    const { source, seat } = useRoom({ ...reach, room });
    return <Game source={source} seat={seat} />;
  }
  expect(renderToString(<Own />)).toContain('data-state="waiting"');
  render(<Own />);
  await screen.findByText('Pick your move');
});
