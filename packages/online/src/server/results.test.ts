import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { cup, start, wait } from '../testing/bare-server.js';
import { memoryRooms } from '../testing/memory.js';
import { RoomError } from './index.js';

beforeEach(() => void vi.useFakeTimers());

describe('onResult', () => {
  test('comes for a write that was stored though it seemed to fail', async () => {
    const { server, rooms, pick, results } = start();
    await server.createRoom(cup);
    await pick('ada', 'paper');
    const { write } = rooms;
    vi.spyOn(rooms, 'write').mockImplementationOnce((...args) =>
      write(...args).then(() => Promise.reject(new Error('Late'))),
    );
    expect((await pick('grace', 'rock')).status).toBe(503);
    await wait(6000);
    expect(results().map(({ state }) => state.winner)).toEqual(['player1']);
  });

  test('comes for closeRoom, which changes nothing a second time or in a finished match', async () => {
    const { server, playMatch, results } = start();
    await server.createRoom(cup);
    await playMatch();
    const other = await server.createRoom({ ...cup, id: 'other' });
    for (const id of [cup.id, other]) {
      for (const winner of ['player2', 'player1']) await server.closeRoom(id, { winner });
    }
    await wait();
    expect(results().map(({ state }) => [state.winner, state.closed?.reason])).toEqual([
      ['player1', undefined],
      ['player2', 'host'],
    ]);
    expect(await server.getState(cup.id)).toMatchObject({
      winner: 'player1',
      closed: { reason: 'host', by: null },
    });
    await expect(server.closeRoom(other, { winner: 'ada' })).rejects.toThrow('winner');
  });

  test.each([3, 2])(
    'has the same id if a restore of format %i ends its match again',
    async (format) => {
      const stored = new Map();
      const { server, playMatch, results } = start({ rooms: memoryRooms(stored) });
      await server.createRoom(cup);
      const text = JSON.stringify({ ...JSON.parse(stored.get(cup.id).text), format });
      for (const move of ['rock', 'scissors']) {
        stored.set(cup.id, { version: 1, text });
        await wait(5000);
        await playMatch(1, move);
        await wait();
      }
      // A later room with the same id is another room.
      stored.clear();
      await server.createRoom(cup);
      await playMatch();
      await wait();
      const [first, again, other] = results().map(({ id }) => id);
      expect([again, other]).toEqual([first, expect.not.stringMatching(first)]);
    },
  );

  test('comes from a stored room of format 2, which opens whole', async () => {
    const text = readFileSync(new URL('fixtures/room-2.json', import.meta.url), 'utf8');
    const { deadline } = JSON.parse(text);
    vi.setSystemTime(deadline - 20_000);
    const { rooms, post, results } = start();
    await rooms.write(cup.id, { version: 1, text }, 60_000);
    expect(await post('ada', { action: 'look' })).toMatchObject({
      msLeft: 20_000,
      rounds: '10',
      standing: {
        ownPick: 'rock',
        away: { player2: true },
        spectators: true,
        players: { player2: { name: 'Grace' } },
      },
    });
    await wait(40_000);
    expect(results()).toMatchObject([
      { id: '3k9w1c0v7m2x8q5b4n6z1h7df', meta: { cup: 7 }, state: { score: { player1: 1 } } },
      { state: { closed: { reason: 'timeout' }, matchesWon: { player1: 2 } } },
    ]);
  });
});

describe('an answer', () => {
  test.each([
    [1000, 1000],
    [60_000, 3000],
  ])('that ends a match waits for a call of %i ms for %i', async (call, expected) => {
    const onResult = () => new Promise((resolve) => setTimeout(resolve, call));
    const { server, playMatch } = start({ onResult });
    await server.createRoom(cup);
    const startedAt = Date.now();
    const answeredAt = playMatch().then(() => Date.now());
    await wait(5000);
    expect((await answeredAt) - startedAt).toBe(expected);
  });

  test.each([1, 10])('to onResult itself does not wait, with %i places', async (resultsAtOnce) => {
    const { server, playMatch, results } = start({
      limits: { resultsAtOnce },
      async onResult() {
        await server.closeRoom('other');
        await Promise.all([cup.id, 'other'].map(server.getState));
      },
    });
    for (const id of [cup.id, 'other']) await server.createRoom({ ...cup, id });
    // No timer runs, so a wait would never end.
    await playMatch();
    await wait();
    expect(results().map(({ room }) => room)).toEqual([cup.id, 'other']);
  });
});

test('a round costs two writes and no read', async () => {
  const { server, rooms, playMatch } = start({ profileOf: (id) => ({ id }) });
  await server.createRoom({ ...cup, bestOf: 3 });
  const [read, write] = [vi.spyOn(rooms, 'read'), vi.spyOn(rooms, 'write')];
  await playMatch();
  expect([read.mock.calls.length, write.mock.calls.length]).toEqual([0, 2]);
});

describe('the queue of results', () => {
  const never = () => new Promise(() => {});
  async function closeRooms(server, count) {
    for (let i = 0; i < count; i++) {
      void server.closeRoom(await server.createRoom({ ...cup, id: `${i}` }));
    }
    await wait();
  }

  test('keeps the result of a match that a process without onResult ends', async () => {
    const host = start();
    await host.server.createRoom(cup);
    const script = start({ rooms: host.rooms, onResult: undefined });
    await script.server.closeRoom(cup.id, { winner: 'player2' });
    await wait(1000);
    expect(host.results()).toMatchObject([{ state: { winner: 'player2' } }]);
  });

  test('stores none where no process wants them', async () => {
    const { server, rooms, playMatch } = start({ onResult: undefined });
    await server.createRoom(cup);
    await playMatch();
    expect(await rooms.due(Date.now() + 1e9)).toEqual([]);
  });

  test('keeps to its limit of calls in flight, and starts the next as soon as one ends', async () => {
    let [inFlight, most] = [0, 0];
    async function onResult() {
      most = Math.max(most, ++inFlight);
      await new Promise((resolve) => setTimeout(resolve, 10));
      inFlight--;
    }
    const { server, results } = start({ onResult, limits: { resultsAtOnce: 3 } });
    await closeRooms(server, 240);
    await wait(900);
    expect([most, new Set(results().map(({ room }) => room)).size]).toEqual([3, 240]);
    await wait(60_000);
    expect(results()).toHaveLength(240);
  });

  test('reads a room in a backlog a few times, however long it waits', async () => {
    const { server, rooms, results } = start({
      onResult: () => new Promise((resolve) => setTimeout(resolve, 1000)),
    });
    await closeRooms(server, 500);
    const read = vi.spyOn(rooms, 'read');
    await wait(60_000);
    expect(results()).toHaveLength(500);
    expect(read.mock.calls.length).toBeLessThanOrEqual(1000);
  });

  test('gives up a hung call after a minute', async () => {
    const { server, results } = start({ onResult: never, limits: { resultsAtOnce: 2 } });
    await closeRooms(server, 50);
    await wait(59_000);
    expect(results()).toHaveLength(2);
    await wait(2000);
    expect(results()).toHaveLength(4);
  });

  test('does not let results that wait hide a deadline', async () => {
    const { server, post, pick, rooms } = start({ onResult: never });
    await closeRooms(server, 250);
    await server.createRoom({ ...cup, pickSeconds: 5 });
    await post('grace', { action: 'look', visible: true });
    await pick('ada', 'rock');
    await wait(30_000);
    expect(JSON.parse((await rooms.read(cup.id)).text).closed.reason).toBe('timeout');
  });

  test.each([
    ['fails', () => Promise.reject(new Error('Mine'))],
    ['hangs', never],
  ])("gives a room's backlog in order, in a few writes, past a call that %s", async (_, first) => {
    const before = start({ onResult: undefined });
    await before.server.createRoom(cup);
    const stored = JSON.parse((await before.rooms.read(cup.id)).text);
    const matches = Array.from({ length: 300 }, (_, i) => i + 1);
    const save = { ...stored.save, matches: matches.map(() => [1, 1]), rounds: '10'.repeat(300) };
    const owed = matches.map((match) => ({
      id: `${match}`,
      match,
      byClosing: false,
      tries: 1,
      due: 0,
    }));
    const text = JSON.stringify({ ...stored, format: 2, save, results: owed });
    await before.rooms.write(cup.id, { version: 2, text, due: 0 }, 60_000);
    const write = vi.spyOn(before.rooms, 'write');
    const { results } = start({
      rooms: before.rooms,
      onResult: vi.fn().mockImplementationOnce(first),
    });
    await wait(6000);
    expect(
      results()
        .slice(0, 300)
        .map(({ state }) => state.matchesWon.player1),
    ).toEqual(matches);
    expect(write.mock.calls.length).toBeLessThan(6);
  });

  test('retries with what the first call had, and reports failures once a minute', async () => {
    const onResult = ({ room }) => Promise.reject(new Error(`No table for ${room}`));
    const { server, post, playMatch, results, onError } = start({ onResult });
    await server.createRoom(cup);
    await playMatch();
    await post('ada', { action: 'join', name: 'Countess' });
    await closeRooms(server, 5);
    await wait(59_000);
    const [first, ...retries] = results().filter(({ room }) => room === cup.id);
    expect(retries).toEqual([first, first, first]);
    expect(onError.mock.calls[0][0].cause.message).toMatch('No table');
    expect(onError).toHaveBeenCalledTimes(1);
  });

  test('refuses a limit under which no call could be made', () => {
    expect(() => start({ limits: { resultsAtOnce: 0 } })).toThrow('limits.resultsAtOnce');
  });
});

describe("a host's room", () => {
  test('is made once, keeps its names, and shows nobody its meta', async () => {
    const { server, post, pick } = start();
    await server.createRoom({ ...cup, names: ['Ada', 'Grace'], meta: 'secret' });
    await pick('ada', 'rock');
    expect(await server.createRoom({ ...cup, bestOf: 5 })).toBe(cup.id);
    const update = await post('ada', { action: 'join', name: 'Grace' });
    expect(update).toMatchObject({
      setup: { bestOf: 1 },
      standing: { ownPick: 'rock', players: { player1: { name: 'Ada' } } },
    });
    expect(JSON.stringify(update)).not.toContain('secret');
  });

  test.each([
    ['reserve every seat', { players: ['ada'] }],
    ['players.1', { players: ['ada', undefined] }],
    ['players.0', { players: [{ id: 1 }, { id: 2 }] }],
    ['names.0', { names: ['a'.repeat(41)] }],
    ['meta', { meta: 'é'.repeat(512) }],
    ['meta', { meta: 1n }],
    ['pickSeconds', { pickSeconds: 0 }],
    ['closeAt', { closeAt: 0 }],
  ])('is refused for its %s', async (cause, fault) => {
    await expect(start().server.createRoom({ ...cup, ...fault })).rejects.toThrow(cause);
  });

  test('knows a player by a number, and is loud about an object', async () => {
    const users = { zero: 0, object: { id: 7 } };
    const { server, post, onError } = start({
      identify: (request) => users[request.headers.get('roshambo-key')],
    });
    await server.createRoom({ ...cup, players: [7, 0] });
    expect((await post('zero', { action: 'join' })).seat).toBe('player2');
    expect(await post('object', { action: 'join' })).toMatchObject({
      status: 500,
      code: 'server-error',
    });
    expect(onError.mock.calls[0][0].message).toContain('identify must return');
  });
});

describe('onError', () => {
  test('hears why the store fails, once a minute', async () => {
    const { rooms, post, onError } = start();
    rooms.read = rooms.due = () => Promise.reject(new Error('Disk full'));
    for (let i = 0; i < 90; i++) {
      expect((await post('ada', { action: 'join' })).status).toBe(503);
      await wait(1000);
    }
    expect(onError.mock.calls.map(([error]) => error.cause.message)).toEqual([
      'Disk full',
      'Disk full',
    ]);
  });

  test.each([
    ['throws', () => JSON.parse('{')],
    ['returns no move', () => ({})],
  ])("hears of a strategy that %s, which is not the player's mistake", async (_, choose) => {
    const strategies = [{ name: 'mine', start: () => ({ choose, observe() {} }) }];
    const { server, pick, onError } = start({ strategies });
    await server.createRoom({ ...cup, players: ['ada'], opponent: 'mine' });
    expect(await pick('ada', 'rock')).toMatchObject({ status: 500, code: 'server-error' });
    await wait();
    expect(onError.mock.calls[0][0].message).toBe('The strategy "mine" failed to pick.');
  });

  test('hears once of each origin that is refused', async () => {
    const { server, onError } = start();
    const headers = { origin: 'https://other.example' };
    for (const method of ['OPTIONS', 'GET', 'OPTIONS']) {
      await server.fetch(new Request('http://localhost/', { method, headers }));
      await wait(120_000);
    }
    expect(onError.mock.calls).toEqual([
      [
        expect.objectContaining({
          message: expect.stringMatching(/other\.example.*add it to origins/),
        }),
      ],
    ]);
  });

  test.each([
    [-2500, ['2.5 seconds ahead of']],
    [2500, ['2.5 seconds behind']],
    [1900, []],
  ])("hears if the database's clock is %i ms from this one", async (skew, gaps) => {
    const { onError } = start({ rooms: { ...memoryRooms(), now: async () => Date.now() + skew } });
    await wait(59_000);
    expect(onError.mock.calls.map(([error]) => error.message)).toEqual(
      gaps.map((gap) => expect.stringContaining(gap)),
    );
  });

  const stored = (change) => async (found) => ({ ...found, text: change(found.text) });
  test.each([
    ['cannot be read', stored((text) => text.slice(0, 50))],
    ['do not add up', stored((text) => text.replace('"rounds":""', '"rounds":"01"'))],
    ['Upgrade this server', stored((text) => text.replace('"format":3', '"format":4'))],
    ['no strategy "gone"', stored((text) => text.replace('"opponent":null', '"opponent":"gone"'))],
    ['password', () => Promise.reject(new RoomError('server-error', 'Wrong password'))],
  ])(
    'names a fault that will not pass, and the player is not told to wait: %s',
    async (cause, read) => {
      const { server, rooms } = start();
      await server.createRoom(cup);
      const found = await rooms.read(cup.id);
      const { pick, onError } = start({ rooms: { ...rooms, read: () => read(found) } });
      expect(await pick('ada', 'rock')).toMatchObject({ status: 500, code: 'server-error' });
      await wait();
      expect(onError.mock.calls[0][0].message).toContain(cause);
    },
  );
});

test.each([
  ['option "onMatchEnd"', { onMatchEnd() {} }],
  ['limit "watcher"', { limits: { watcher: 5 } }],
  ['strategies must be a list', { strategies: { mine: {} } }],
  ['origins has "example.com"', { origins: ['example.com'] }],
])('a mistake in the options is refused by name: %s', (name, options) => {
  expect(() => start(options)).toThrow(name);
});

test('close lets a read finish that a request began meanwhile', async () => {
  const identify = () => new Promise((resolve) => setTimeout(resolve, 100, 'ada'));
  const { server, rooms, stream } = start({ identify });
  const room = await server.createRoom(cup);
  const { read } = rooms;
  let reading = 0;
  rooms.read = (id) => {
    reading++;
    return new Promise((resolve) => setTimeout(resolve, 100, read(id))).finally(() => reading--);
  };
  const closeStore = vi.spyOn(rooms, 'close').mockImplementation(async () => reading);
  void stream('ada', `play=${room}`);
  await wait(50);
  await Promise.all([server.close(), wait(1000)]);
  expect(closeStore).toHaveResolvedWith(0);
});

test('close lets a request finish before the store closes, and refuses new ones', async () => {
  const identify = () => new Promise((resolve) => setTimeout(resolve, 1000, 'ada'));
  const { server, rooms, pick } = start({ identify });
  const closeStore = vi.spyOn(rooms, 'close');
  await server.createRoom(cup);
  const inFlight = pick('ada', 'rock');
  await wait(500);
  const closing = server.close();
  expect((await pick('ada', 'rock')).status).toBe(503);
  expect(closeStore).not.toHaveBeenCalled();
  await wait(500);
  await closing;
  expect([(await inFlight).status, closeStore.mock.calls.length, vi.getTimerCount()]).toEqual([
    200, 1, 0,
  ]);
});
