import { useGameSource } from '@roshambo/core';
import { act, renderHook } from '@testing-library/react';
import { StrictMode } from 'react';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { sleep } from '../client/backoff.js';
import { createRoom } from '../client/index.js';
import { cut, drop, Line } from '../testing/line.js';
import { memoryRooms, serverInMemory } from '../testing/memory.js';
import { Tab } from '../testing/tab.js';
import { useRoom } from './use-room.js';

beforeEach(() => void vi.useFakeTimers());

const wait = (milliseconds = 100) => act(() => vi.advanceTimersByTimeAsync(milliseconds));

/** A server process, until the test ends. */
function start(stored) {
  const [server, reach] = serverInMemory({ rooms: memoryRooms(stored) });
  onTestFinished(server.close);
  return { server, reach };
}

/** One page, with a line of its own. */
async function openPage(options, meddle?) {
  const line = new Line(options.fetch);
  if (meddle) line.meddle = meddle;
  let renders = 0;
  const { result, rerender, unmount } = renderHook(
    (changes) => {
      renders++;
      const room = useRoom({ ...options, fetch: line.fetch, ...changes });
      return { room, game: useGameSource(room.source, { seat: room.seat }) };
    },
    { wrapper: StrictMode },
  );
  await wait();
  return {
    line,
    rerender,
    close: unmount,
    renders: () => renders,
    room: () => result.current.room,
    state: () => result.current.room.state,
    game: () => result.current.game,
    async play(move) {
      act(() => void result.current.game.play(move));
      await wait();
    },
  };
}

/** Ada's invitation, and a way to open it as anyone. */
async function invite(settings?) {
  const stored = new Map();
  const { server, reach } = start(stored);
  const room = await createRoom({ ...reach, key: 'ada', name: 'Ada', bestOf: 3, ...settings });
  const open = (key, options?, meddle?) =>
    openPage({ ...reach, room, key, askToJoin: false, ...options }, meddle);
  return { stored, server, reach, room, open };
}

async function seatTwo(settings?, adasLine?) {
  const table = await invite(settings);
  return { ...table, ada: await table.open('ada', {}, adasLine), grace: await table.open('grace') };
}

const movesOn = (page) => page.game().allRounds.map(({ moves }) => Object.values(moves).join(' '));
const onEvents = (fault) => (message) => (message.leg === 'event' ? fault() : undefined);

describe('joining', () => {
  test('by default, only accepting takes the seat, and whoever has one goes straight in', async () => {
    const { open } = await invite();
    const ada = await open('ada', { askToJoin: undefined });
    const scanner = await open('scanner', { askToJoin: undefined, name: 'Scanner' });
    const grace = await open('grace', { askToJoin: undefined });
    await wait(30_000);
    expect(ada.room()).toMatchObject({ status: 'inviting', invitation: null });
    expect(grace.room()).toMatchObject({
      status: 'joining',
      invitation: { from: 'Ada', bestOf: 3 },
    });

    await act(() => grace.room().invitation.accept('Grace'));
    await wait(3000);
    expect(grace.room()).toMatchObject({ status: 'playing', seat: 'player2', invitation: null });
    expect(ada.state().players.player2.name).toBe('Grace');
    expect(scanner.room()).toMatchObject({ invitation: null, error: { code: 'room-full' } });
  });

  test("with watch: 'auto', each plays, is invited, or watches once the seat has gone", async () => {
    const { open } = await invite({ spectators: true, bestOf: 1, rematch: false });
    const ada = await open('ada', { watch: 'auto', askToJoin: true, name: 'Countess' });
    const lin = await open('lin', { watch: 'auto', askToJoin: true });
    expect(lin.room()).toMatchObject({ isWatching: false, invitation: { from: 'Countess' } });
    const grace = await open('grace', { watch: 'auto' });
    await wait(2500);
    await ada.play('rock');
    await grace.play('paper');
    const late = await open('omar', { watch: 'auto' });
    await wait(60_000);
    for (const page of [lin, late]) {
      expect(page.room()).toMatchObject({
        isWatching: true,
        error: null,
        state: { winner: 'player2' },
      });
    }
    expect(new Set(late.line.sent)).toEqual(new Set(['look']));
  });

  test('a watcher who polls is told of each match, though a rematch began between two polls', async () => {
    const { ada, grace, reach, room } = await seatTwo({ spectators: true, bestOf: 1 });
    const told = [];
    const line = new Line(reach.fetch);
    line.meddle = onEvents(drop);
    renderHook(() =>
      useGameSource(
        useRoom({ ...reach, room, key: 'lin', watch: true, fetch: line.fetch }).source,
        {
          onRound: ({ winner }) => told.push(winner),
          onMatchEnd: ({ winner, score, rounds, matchesWon }) =>
            told.push([score[winner], rounds.length, matchesWon[winner]]),
        },
      ),
    );
    await wait();
    for (const move of ['rock', 'paper', 'paper', 'rock']) {
      await ada.play('rock');
      await grace.play(move);
      if (move === 'paper')
        await act(() => Promise.all([ada, grace].map((page) => page.room().source.rematch())));
      await wait();
    }
    expect(told).toEqual([]);
    await wait(2500);
    expect(told).toEqual([null, 'player2', [1, 2, 1], 'player2', [1, 1, 2], null]);
  });

  test('a room that has failed stays failed when the name changes, and asks no more', async () => {
    const { ada, stored } = await seatTwo();
    stored.clear();
    await wait(5000);
    const asked = ada.line.sent.length;
    ada.rerender({ name: 'Lin' });
    await wait(30_000);
    expect(ada.room()).toMatchObject({ status: 'failed', error: { code: 'no-room' } });
    expect(ada.line.sent).toHaveLength(asked);
  });

  test('a server address may have a query', async () => {
    const { open, reach } = await invite();
    const fetch = vi.fn(reach.fetch);
    const ada = await open('ada', { server: `${reach.server}?tenant=1`, fetch });
    await open('grace');
    expect(ada.room().status).toBe('playing');
    const tenants = fetch.mock.calls.map(([url]) => new URL(url).searchParams.get('tenant'));
    expect(new Set(tenants)).toEqual(new Set(['1']));
  });

  test('a key that is not Latin-1 gets an error that says so', async () => {
    const page = await (await invite()).open('ключ', { name: 'Grace' });
    expect(page.room().status).toBe('failed');
    expect(page.room().error.message).toMatch(/^key: .*Latin-1/);
  });

  test('a name of 41 characters gets an error until it is changed, and costs no seat', async () => {
    const grace = await (await invite()).open('grace', { name: 'x'.repeat(41) });
    expect(grace.room()).toMatchObject({
      status: 'playing',
      error: { code: 'bad-request', message: 'name: Use 40 characters at most.' },
    });
    grace.rerender({ name: 'Grace' });
    await wait();
    expect([grace.room().error, grace.state().players.player2.name]).toEqual([null, 'Grace']);
  });

  test('where storage is blocked, the page plays, and knows that a reload would lose the seat', async () => {
    expect((await (await invite()).open(undefined)).room().isSeatKept).toBe(true);
    const storage = vi.spyOn(globalThis, 'localStorage', 'get').mockImplementation(() => {
      throw new DOMException('Blocked', 'SecurityError');
    });
    const { open } = await invite();
    expect((await open(undefined)).room()).toMatchObject({ status: 'playing', isSeatKept: false });
    expect((await open('ada')).room().isSeatKept).toBe(true);
    storage.mockRestore();
  });
});

describe('a friend', () => {
  test.each([0, 1000, 2900])(
    'who goes at %i ms is away within 15 s, until they are back',
    async (time) => {
      const { ada, grace, open } = await seatTwo();
      await wait(time);
      grace.close();
      await wait(6000);
      expect(ada.state().away.player2).toBe(false);
      await wait(9000);
      expect(ada.state().away).toEqual({ player1: false, player2: true });
      await open('grace');
      expect(ada.state().away.player2).toBe(false);
    },
  );

  test('who joins late, and goes before their stream opens, is away too', async () => {
    const { open } = await invite();
    const ada = await open('ada');
    await wait(60_000);
    (await open('grace', {}, ({ action }) => (action === 'stream' ? drop() : undefined))).close();
    await wait(15_000);
    expect(ada.state()).toMatchObject({ joined: true, away: { player2: true } });
  });

  test('who stays put costs no write, with a stream or without', async () => {
    const { stored, room } = await seatTwo({}, ({ action }) =>
      action === 'stream' ? cut() : undefined,
    );
    const before = stored.get(room);
    await wait(120_000);
    expect(stored.get(room)).toBe(before);
  });
});

describe('a pick', () => {
  test('is marked after a reload, and for its own seat alone', async () => {
    const { ada, grace, open } = await seatTwo();
    await ada.play('paper');
    ada.close();
    expect([(await open('ada')).game().ownPick, grace.game().ownPick]).toEqual(['paper', null]);
  });

  describe.each([
    ['fail', cut, 3000],
    ['hang', drop, 13_000],
  ])('while requests %s', (_, fault, recovery) => {
    test.each([3000, 60_000])('waits out %i ms, and is then played', async (outage) => {
      const { ada, grace } = await seatTwo();
      await grace.play('scissors');
      ada.line.meddle = fault;
      await ada.play('rock');
      for (let time = 0; time < outage; time += 1000) {
        await wait(1000);
        expect(ada.game()).toMatchObject({ phase: 'waiting', error: null });
      }
      ada.line.mend();
      await wait(recovery);
      expect([ada, grace].map(movesOn)).toEqual([['rock scissors'], ['rock scissors']]);
      expect(ada.room().status).toBe('playing');
    });
  });

  test('is given up when its screen closes', async () => {
    const { ada, grace } = await seatTwo();
    ada.line.meddle = cut;
    await ada.play('rock');
    ada.close();
    ada.line.mend();
    await wait(30_000);
    expect(grace.state().picked.player1).toBe(false);
  });

  test.each([
    ['has picked', [], { ownPick: 'rock', allRounds: [] }],
    ['has played the round', ['paper'], { ownPick: null, score: { player2: 1 } }],
  ])('in a stale tab changes nothing, when another %s', async (_, gracesMoves, game) => {
    const { ada, grace, open } = await seatTwo();
    ada.line.meddle = onEvents(drop);
    // Another tab has a stream of its own, which here takes another address.
    await (await open('ada', { server: 'http://localhost/other' })).play('rock');
    for (const move of gracesMoves) await grace.play(move);
    expect(ada.game()).toMatchObject({ turn: 'player1', allRounds: [] });
    await ada.play('scissors');
    expect(ada.game()).toMatchObject({ ...game, error: null });
  });

  test('starts a deadline, which holds still however slow the answers are', async () => {
    const { ada, grace } = await seatTwo({ pickSeconds: 30 }, onEvents(drop));
    await wait(2500);
    expect(ada.state().deadline).toBe(null);
    const deadline = Date.now() + 30_000;
    await grace.play('rock');
    await wait(2500);
    const renders = ada.renders();
    let lag = 0;
    ada.line.meddle = ({ leg }) => (leg === 'event' ? drop() : sleep((lag += 170)));
    await wait(15_000);
    expect([ada.state().deadline, ada.renders()]).toEqual([deadline, renders]);
    await ada.play('rock');
    await wait(8000);
    expect(ada.state().deadline).toBe(null);
  });
});

describe("the friend's move", () => {
  /** Plays drawn rounds at all times in the client's cycle, and each must show in 4 s. */
  async function expectKeepsUp(ada, grace) {
    for (let round = 0; round < 12; round++) {
      if (!grace.game().ownPick) await grace.play('rock');
      await wait(3900);
      expect(ada.game().picked.player2).toBe(true);
      expect(ada.room().status).toBe('playing');
      await ada.play('rock');
      await wait(3000 + 370 * round);
    }
    expect(movesOn(ada)).toHaveLength(12);
  }

  test('shows within 15 s of the stream falling silent, and within 4 s from then on', async () => {
    const { ada, grace } = await seatTwo();
    ada.line.meddle = onEvents(drop);
    await grace.play('rock');
    expect(ada.game().picked.player2).toBe(false);
    await wait(14_900);
    expect(ada.game().picked.player2).toBe(true);
    await expectKeepsUp(ada, grace);
  });

  test('shows within 4 s behind a proxy that buffers', async () => {
    const { ada, grace } = await seatTwo(
      {},
      onEvents(() => sleep(40_000)),
    );
    await expectKeepsUp(ada, grace);
  });

  test('shows within 4 s when the route is reloaded, and the old one keeps the streams', async () => {
    const { ada, grace, stored } = await seatTwo();
    ada.line.server = grace.line.server = start(stored).reach.fetch;
    await expectKeepsUp(ada, grace);
    expect(ada.state().away).toEqual({ player1: false, player2: false });
  });
});

test.each([408, 429, 503])(
  "a gateway's %i with a code is tried again after Retry-After, but a pick sooner",
  async (status) => {
    const busy = () =>
      Response.json({ code: 'rate_limited' }, { status, headers: { 'retry-after': '20' } });
    const grace = await (await invite()).open('grace', {}, busy);
    expect(grace.room()).toMatchObject({ status: 'joining', error: { code: 'unreachable' } });
    const asked = grace.line.sent.length;
    grace.line.mend();
    await wait(19_000);
    expect(grace.line.sent).toHaveLength(asked);
    await wait(1000);
    expect(grace.room()).toMatchObject({ status: 'playing', error: null });

    grace.line.meddle = busy;
    await grace.play('rock');
    grace.line.mend();
    await wait(1000);
    expect(grace.state().ownPick).toBe('rock');
  },
);

describe('a store that is restored from an older copy', () => {
  test('is believed by a page that missed it, though the version is the same again', async () => {
    const { ada, grace, open, stored, room } = await seatTwo();
    const backup = stored.get(room);
    await ada.play('rock');
    await grace.play('scissors');
    const { version } = stored.get(room);
    ada.line.meddle = drop;
    stored.set(room, backup);
    await wait(4000);
    await (await open('ada', { server: 'http://localhost/other' })).play('rock');
    await grace.play('paper');
    expect([stored.get(room).version, movesOn(ada)]).toEqual([version, ['rock scissors']]);
    ada.line.mend();
    await wait(15_000);
    expect([ada, grace].map(movesOn)).toEqual([['rock paper'], ['rock paper']]);
  });

  test('gives a friend their seat again, if it is from before they joined', async () => {
    const { open, stored, room } = await invite();
    const backup = stored.get(room);
    const [ada, grace] = [await open('ada'), await open('grace', { name: 'Grace' })];
    stored.set(room, backup);
    await wait(10_000);
    expect([ada, grace].map((page) => page.room().status)).toEqual(['playing', 'playing']);
    expect(ada.state().players.player2.name).toBe('Grace');
  });
});

describe('a sign-in', () => {
  /** A page whose requests are signed as `account.user`, in a room of Ada and Grace, or Ada alone. */
  async function signIn(players = ['ada', 'grace']) {
    const account = { user: 'ada' };
    const [server, reach] = serverInMemory({ identify: () => account.user });
    onTestFinished(server.close);
    const room = await server.createRoom({ players });
    return { account, server, room, page: await openPage({ ...reach, room }) };
  }

  test('that lapses fails the screen within a minute, and retry brings it back', async () => {
    const { account, page } = await signIn();
    await page.play('rock');
    account.user = null;
    await wait(60_000);
    expect(page.room()).toMatchObject({ status: 'failed', error: { code: 'forbidden' } });
    account.user = 'ada';
    act(() => [page.room().retry(), page.room().retry()]);
    await wait();
    expect(page.room()).toMatchObject({
      status: 'playing',
      error: null,
      state: { ownPick: 'rock' },
    });
    expect(page.line.streams.filter((signal) => !signal.aborted)).toHaveLength(1);
  });

  test("that changes gives the new person's seat, without the old one's pick", async () => {
    const { account, page } = await signIn();
    await page.play('rock');
    account.user = 'grace';
    await wait(60_000);
    expect(page.room()).toMatchObject({ seat: 'player2', status: 'playing' });
    expect([page.state().ownPick, page.game().ownPick]).toEqual([null, null]);
  });

  test('that changes drops a pick that was on its way', async () => {
    const { account, page, server, room } = await signIn();
    page.line.meddle = cut;
    await page.play('rock');
    account.user = 'grace';
    page.line.mend();
    await wait(10_000);
    expect(page.game()).toMatchObject({ turn: 'player2', ownPick: null, error: null });
    expect((await server.getState(room)).picked).toEqual({ player1: false, player2: false });
  });

  test('that changes to someone with no seat is invited, and not seated', async () => {
    const { account, page } = await signIn(['ada']);
    account.user = 'grace';
    await wait(60_000);
    expect(page.room()).toMatchObject({ status: 'joining', invitation: { bestOf: null } });
  });
});

test('a pick that a reload has lost is known as lost, until it is made again', async () => {
  sessionStorage.clear();
  const { ada, open } = await seatTwo();
  ada.line.meddle = cut;
  await ada.play('rock');
  expect(ada.room().isPickLost).toBe(false);
  ada.close();
  await wait(5000);
  const reloaded = await open('ada');
  expect(reloaded.room().isPickLost).toBe(true);
  await reloaded.play('paper');
  expect([reloaded.room().isPickLost, sessionStorage.length]).toEqual([false, 0]);
});

test.each(['closed', 'won'])(
  'a room that is %s for good costs nothing, but can be renamed in',
  async (end) => {
    const { server, reach } = start();
    const room = await server.createRoom({ players: ['ada', 'grace'], bestOf: 1, rematch: false });
    const open = (key) => openPage({ ...reach, room, key });
    const [ada, grace] = [await open('ada'), await open('grace')];
    await ada.play('rock');
    if (end === 'won') await grace.play('paper');
    else await act(() => server.closeRoom(room));
    await wait(1000);
    const pages = [ada, await open('grace')];
    const countSent = () => pages.map(({ line }) => line.sent.length);
    const sent = countSent();
    await wait(120_000);
    expect(countSent()).toEqual(sent);
    expect(pages.flatMap(({ line }) => line.streams).every((signal) => signal.aborted)).toBe(true);
    ada.rerender({ name: 'Lin' });
    await wait();
    expect(ada.room()).toMatchObject({
      status: 'playing',
      state: { connected: true, players: { player1: { name: 'Lin' } } },
    });
  },
);

describe('the clock', () => {
  const secondsLeft = (page) => Math.round((page.state().clock.endsAt - performance.now()) / 1000);

  test('is of whichever comes first, the deadline or the closing', async () => {
    const { server, reach } = start();
    const closesAt = Date.now() + 100_000;
    const room = await server.createRoom({ players: ['ada', 'grace'], pickSeconds: 30, closesAt });
    const ada = await openPage({ ...reach, room, key: 'ada' });
    expect([ada.state().clock.of, secondsLeft(ada)]).toEqual(['room', 100]);
    await openPage({ ...reach, room, key: 'grace' });
    await ada.play('rock');
    expect([ada.state().clock.of, secondsLeft(ada)]).toEqual(['pick', 30]);
  });

  test('runs against a page that saw the friend join, and that page ends the match on time', async () => {
    const { ada, grace } = await seatTwo({ pickSeconds: 6 });
    await grace.play('rock');
    await wait(5800);
    expect(grace.state().closed).toBeNull();
    await wait(200);
    expect([ada, grace].map((page) => page.state().winner)).toEqual(['player2', 'player2']);
  });

  test("goes by the window of the game's element, and not by its hidden opener", async () => {
    const { open } = await invite({ pickSeconds: 6 });
    const ada = await open('ada');
    const popOut = new Tab(false);
    ada.room().ref(popOut.element);
    await (await open('grace')).play('rock');
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
    await wait(60_000);
    expect(ada.state().clock).toBeNull();
    popOut.change({ isInView: true });
    await wait();
    expect(secondsLeft(ada)).toBe(6);
  });

  test('takes the deadline of a last call', async () => {
    const { ada, grace, stored, room } = await seatTwo({ pickSeconds: 30 });
    await ada.play('rock');
    const { version, text } = stored.get(room);
    const later = { ...JSON.parse(text), deadline: Date.now() + 63_000 };
    stored.set(room, { version: version + 1, text: JSON.stringify(later) });
    await wait(3000);
    expect(secondsLeft(grace)).toBe(60);
  });

  test('is put right when a page wakes whose own clock slept', async () => {
    const { ada, grace } = await seatTwo({ pickSeconds: 600 });
    await ada.play('rock');
    vi.setSystemTime(Date.now() + 200_000);
    document.dispatchEvent(new Event('visibilitychange'));
    await wait();
    expect(secondsLeft(grace)).toBe(400);
  });
});
