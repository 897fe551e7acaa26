import { useGameSource } from '@roshambo/core';
import { Game } from '@roshambo/ui';
import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { createRef, StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { createRoom, OnlineBoard, OnlineGame, useRoom } from '../index.js';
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
      askToJoin={false}
      {...props}
    />
  );
  const { container, rerender, unmount } = render(game(name), { wrapper: StrictMode });
  const page = within(container);
  async function press(label) {
    await waitFor(() =>
      expect(page.getByRole('button', { name: label })).not.toHaveAttribute('aria-disabled'),
    );
    await act(async () => fireEvent.click(page.getByRole('button', { name: label })));
  }
  return { ...page, container, press, unmount, rename: (next) => rerender(game(next)) };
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
  expect([onRound.mock.calls, again.queryAllByRole('button')]).toEqual([[], []]);
});

test('a reserved seat is not here yet, until its person comes', async () => {
  const room = await server.createRoom({ players: ['Ada', 'Grace'] });
  const ada = show(room, 'Ada');
  await ada.findByText('Not here yet');
  expect(ada.queryByText(/has joined/)).toBeNull();
  show(room, 'Grace');
  await ada.findByText('Grace has joined');
  expect(ada.queryByText('Not here yet')).toBeNull();
});

test('with no line, a pick is not called saved, and Leave can be taken back', async () => {
  const room = await server.createRoom({ players: ['Ada', 'Grace'] });
  let isDown = false;
  const fetch = (...request) =>
    isDown ? Promise.reject(new TypeError()) : reach.fetch(...request);
  const ada = show(room, 'Ada', { fetch });
  await ada.findByText('Not here yet');
  isDown = true;
  await ada.press('Rock');
  await ada.findByText('No connection. Keep this page open.', {}, { timeout: 4000 });
  expect(ada.queryByText(/Waiting for|saved/)).toBeNull();
  await ada.press('Leave');
  expect(ada.getByText('Leave for good')).toHaveAttribute('aria-disabled');
  await ada.press('Stay');
  isDown = false;
  await ada.findByText('Your pick is saved.', {}, { timeout: 8000 });
}, 20_000);

test('Try again enters as whoever is signed in now', async () => {
  const room = await server.createRoom({ players: ['Ada', 'Grace'] });
  let isSignedIn = false;
  const refusal = () => Response.json({ name: 'RoomError', code: 'forbidden' }, { status: 403 });
  const ada = show(room, 'Ada', {
    fetch: async (...request) => (isSignedIn ? reach.fetch(...request) : refusal()),
  });
  await ada.findByText('This game is not open to you.');
  isSignedIn = true;
  await ada.press('Try again');
  await ada.findByText('Pick your move');
});

test('Enter in the name field joins under that name', async () => {
  const room = await createRoom({ ...reach, key: 'Ada', bestOf: 1 });
  const ada = show(room, 'Ada');
  const grace = show(room, undefined, { playerKey: 'Grace', askToJoin: true });
  await grace.findByText('One win takes the match.');
  fireEvent.change(grace.getByRole('textbox'), { target: { value: 'Grace' } });
  // In Safari, this is the Enter that confirms a composed word.
  fireEvent.keyDown(grace.getByRole('textbox'), { key: 'Enter', keyCode: 229 });
  expect(grace.getByText('Join')).not.toHaveAttribute('aria-disabled');
  fireEvent.keyDown(grace.getByRole('textbox'), { key: 'Enter' });
  await ada.findByText('Grace has joined');
});

test.each([false, true])(
  'a countdown tells nothing of the end, with rematch: %s',
  async (rematch) => {
    const closesAt = Date.now() + 9_000_000;
    const room = await server.createRoom({
      bestOf: 1,
      players: ['Ada', 'Grace'],
      rematch,
      closesAt,
    });
    const [ada, grace] = [show(room, 'Ada', { revealDelay: 60_000 }), show(room, 'Grace')];
    await grace.press('Paper');
    await ada.findByText('Grace has picked', { selector: '.rps-note' });
    await ada.press('Rock');
    await grace.findByText('You win the match, 1–0');
    if (rematch) {
      await grace.press('Rematch');
      await grace.findByText('Waiting for a rematch…');
    }
    await ada.press('Leave');
    expect(ada.getByRole('alertdialog')).toHaveTextContent('Grace will win the match.');
    expect(ada.getByRole('timer')).toHaveTextContent('2 hours left');
    expect(ada.getByRole('button', { name: 'Paper' })).toBeVisible();
    expect(ada.container).not.toHaveTextContent(/rematch/i);
  },
);

test('Leave says that it gives nobody a match whose first round is not played', async () => {
  const ada = show(await server.createRoom({ bestOf: 3, players: ['Ada', 'Grace'] }), 'Ada');
  await ada.press('Leave');
  expect(ada.getByRole('alertdialog')).toHaveTextContent('It will end, with no winner.');
});

test("Leave's question takes the focus, and keeps its Escape from a dialog around it", async () => {
  const onKeyDown = vi.fn();
  const ada = show(await server.createRoom({ opponent: 'random' }), 'Ada', { onKeyDown });
  await ada.press('Leave');
  expect(ada.getByRole('alertdialog', { name: 'Leave this game?' })).toHaveFocus();
  const escapeGoesOn = () => fireEvent.keyDown(document.activeElement, { key: 'Escape' });
  expect([escapeGoesOn(), ada.queryByRole('alertdialog')]).toEqual([false, null]);
  expect(onKeyDown).not.toHaveBeenCalled();
  expect(escapeGoesOn()).toBe(true);
});

test('Rematch dims at once with no line, and is sent when the line is back', async () => {
  const room = await server.createRoom({ bestOf: 1, players: ['Ada', 'Grace'] });
  let isDown = false;
  const fetch = (...request) =>
    isDown ? Promise.reject(new TypeError()) : reach.fetch(...request);
  const [ada, grace] = [show(room, 'Ada', { fetch }), show(room, 'Grace')];
  await ada.press('Rock');
  await grace.press('Paper');
  await ada.findByText('Rematch');
  isDown = true;
  await ada.press('Rematch');
  expect(ada.getByText('Rematch')).toHaveAttribute('aria-disabled');
  expect(ada.queryByText(/Waiting for/)).toBeNull();
  isDown = false;
  await grace.findByText('Your friend wants a rematch');
});

test('with link={null} and leave={false}, a wait has no button and no word of a link', async () => {
  const props = { link: null, leave: false };
  const ada = show(await server.createRoom({ bestOf: 3 }), 'Ada', props);
  await ada.findByText('Waiting for someone to join');
  expect(ada.container.textContent).toBe('Waiting for someone to joinFirst to 2 wins.');
  await show('gone', 'Ada', props).findByText('This game cannot be opened.');
});

test('a room that closed with a free seat says so, and names no second player', async () => {
  const closesAt = Date.now() + 100;
  const room = await server.createRoom({ players: ['Ada'], spectators: true, closesAt });
  const lin = show(room, 'Lin', { watch: true });
  await lin.findByText('Nobody joined', {}, { timeout: 4000 });
  expect(lin.container.textContent).toBe('Nobody joined');
});

test('OnlineBoard offers Watch, and shows its fallback while the server is down', async () => {
  const room = await server.createRoom({ players: ['Ada', 'Grace'], spectators: true });
  const onWatch = vi.fn();
  function Own({ fetch }) {
    const live = useRoom({ ...reach, room, fetch });
    const game = useGameSource(live.source);
    return <OnlineBoard room={live} game={game} fallback="Play alone" onWatch={onWatch} />;
  }
  const { container } = render(<Own fetch={() => Promise.reject(new TypeError())} />);
  await waitFor(() => expect(container).toHaveTextContent(/No connection.*Play alone/));
  render(<Own fetch={reach.fetch} />);
  fireEvent.click(await screen.findByText('Watch'));
  expect(onWatch).toHaveBeenCalledOnce();
});

test('says why it cannot join', async () => {
  await show(await server.createRoom({ players: ['a', 'b'] }), 'Eve').findByText(/is full/);
  await show('typo', 'Eve').findByText(/expired or mistyped/);
  await show('any', 'Eve', { fetch: () => Promise.reject(new TypeError()) }).findByText(
    /No connection/,
  );
});

test('gives its root the ref and the DOM props, in every state', async () => {
  const room = await createRoom({ ...reach, key: 'Ada', name: 'Ada', spectators: true });
  const ref = createRef();
  const props = { ref, 'data-testid': 'root', className: 'mine', askToJoin: true };
  async function expectRoot(page, text) {
    await page.findByText(text);
    expect(ref.current).toBe(page.getByTestId('root'));
    expect(ref.current).toHaveClass('rps-game', 'mine');
  }
  await expectRoot(show(room, 'Ada', props), 'Invite a friend');
  const grace = show(room, 'Grace', props);
  await expectRoot(grace, 'Ada invites you to play');
  await grace.press('Join');
  await expectRoot(grace, 'Pick your move');
  await expectRoot(show(room, 'Lin', props), 'Ada vs Grace');
  await expectRoot(show(room, 'Eve', { ...props, watch: false }), 'This game is full.');
});

test('words each error from its code', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const messages = { forbidden: 'Prohibido', roomFailed: 'Imposible', nameTooLong: 'Muy largo' };
  const room = await server.createRoom({ opponent: 'random' });
  await show(room, 'Eve', { messages, watch: true }).findByText('Prohibido');
  await show(room, 'Eve', { messages, playerKey: 'ключ' }).findByText('Imposible');
  await waitFor(() => expect(`${logged.mock.lastCall}`).toContain('Latin-1'));
  const ada = show(room, 'A'.repeat(41), { messages });
  await ada.findByText('Muy largo');
  ada.rename('Ada');
  await waitFor(() => expect(ada.queryByText('Muy largo')).toBeNull());
});

test('logs a wrong address once, and opens the room when a server answers there', async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true });
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const fetch = vi.fn(async () => new Response('Not found', { status: 404 }));
  const ada = show(await server.createRoom(), 'Ada', { fetch });
  while (fetch.mock.calls.length < 6) await act(() => vi.advanceTimersByTimeAsync(3000));
  expect(logged.mock.calls).toEqual([
    [`RoomError: No game server is mounted at "${reach.server}", which answered 404.`],
  ]);
  fetch.mockImplementation(reach.fetch);
  await act(() => vi.advanceTimersByTimeAsync(3000));
  await ada.findByText('Copy link');
});

test('says what to do when the link cannot be copied', async () => {
  document.execCommand = () => false;
  const ada = show(await server.createRoom(), 'Ada', { link: '/play' });
  await ada.press('Copy link');
  await ada.findByText('Copy the selected link');
  expect(`${getSelection()}`).toBe('/play');
});

test('counts the seconds outside any live region, and warns only who has yet to pick', async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true });
  const room = await server.createRoom({ players: ['Ada', 'Grace'], pickSeconds: 59 });
  const [ada, grace] = [show(room, 'Ada'), show(room, 'Grace')];
  await ada.press('Rock');
  const timer = await grace.findByRole('timer');
  const before = parseInt(timer.textContent);
  expect(before).toBeGreaterThan(45);
  await act(() => vi.advanceTimersByTimeAsync(2000));
  expect(parseInt(timer.textContent)).toBeLessThan(before);
  expect(timer.closest('[role=status], [role=alert], [aria-live]')).toBeNull();
  expect(grace.queryByText(/nearly up/)).toBeNull();
  await act(() => vi.advanceTimersByTimeAsync((parseInt(timer.textContent) - 9) * 1000));
  await grace.findByText(/nearly up/);
  expect(ada.queryByText(/nearly up/)).toBeNull();
  await grace.press('Paper');
  await waitFor(() => expect(grace.queryByRole('timer')).toBeNull());
});

test("useRoom's source can go straight to Game, on a server too, and is locked until joined", async () => {
  const room = await server.createRoom({ opponent: 'random' });
  function Own() {
    const { source, seat } = useRoom({ ...reach, room, askToJoin: false });
    return <Game source={source} seat={seat} />;
  }
  expect(renderToString(<Own />)).toContain('data-state="waiting"');
  render(<Own />);
  await screen.findByText('Pick your move');
});
