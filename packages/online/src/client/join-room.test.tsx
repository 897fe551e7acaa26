import { beforeEach, expect, test, vi } from 'vitest';
import { cut, Line } from '../testing/line.js';
import { memoryRooms, serverInMemory } from '../testing/memory.js';
import { sit } from '../testing/players.js';
import { createRoom, readRoom } from './index.js';

beforeEach(() => void vi.useFakeTimers());

const wait = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);

/** Ada, whose requests go through `network.fetch`, and Grace. */
async function setUp(rooms = memoryRooms()) {
  const [, reach] = serverInMemory({ rooms });
  const serversTimers = vi.getTimerCount();
  const countTimers = () => vi.getTimerCount() - serversTimers;
  const network = { fetch: reach.fetch, streams: [] };
  const fetch = (url, init) => {
    if (!init.method) network.streams.push(init.signal);
    return network.fetch(url, init);
  };
  const room = await createRoom(reach);
  const ada = await sit({ ...reach, room, fetch });
  const grace = await sit({ ...reach, room, key: 'grace' });
  await wait(0);
  return { reach, network, room, ada, grace, countTimers };
}

function setHidden(hidden) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
  document.dispatchEvent(new Event('visibilitychange'));
}

test("a browser's key is made once, and makes it the same player", async () => {
  const { reach, room, ada } = await setUp();
  expect(localStorage.getItem('roshambo:key')).toMatch(/^[\d-]{20,}$/);
  expect([ada.seat, (await sit({ ...reach, room })).seat]).toEqual(['player1', 'player1']);
});

test('it backs off from a 502, and catches up afterwards', async () => {
  const { reach, network, ada, grace } = await setUp();
  network.fetch = vi.fn(async () => new Response('<h1>Bad Gateway</h1>', { status: 502 }));
  setHidden(false);
  await grace.pick('player2', 'rock');
  await wait(30_000);
  expect(ada.getState()).toMatchObject({ connected: false, error: { code: 'unreachable' } });
  expect(network.fetch.mock.calls.length).toBeLessThan(20);
  network.fetch = reach.fetch;
  await wait(5000);
  expect(ada.getState()).toMatchObject({ connected: true, error: null, picked: { player2: true } });
});

test('it keeps a stream that has heartbeats, and replaces one that falls silent', async () => {
  const { network } = await setUp();
  await wait(50_000);
  expect(network.streams).toHaveLength(1);
  const { fetch } = network;
  network.fetch = async (url, init) =>
    init.method ? fetch(url, init) : new Response(new ReadableStream());
  setHidden(false);
  await wait(15_000);
  expect(network.streams.map((signal) => signal.aborted)).toEqual([true, true, false]);
});

test('a hidden tab holds no stream, and still hears the news', async () => {
  const { network, ada, grace } = await setUp();
  setHidden(true);
  await wait(0);
  await grace.pick('player2', 'rock');
  await wait(3000);
  expect(ada.getState().picked.player2).toBe(true);
  expect(network.streams.map((signal) => signal.aborted)).toEqual([true]);
});

test('it stops when the room has gone', async () => {
  const rooms = memoryRooms();
  const { ada, countTimers } = await setUp(rooms);
  rooms.read = async () => null;
  await wait(20_000);
  expect([ada.getState().error.code, countTimers()]).toEqual(['no-room', 0]);
});

test('closing leaves no timer', async () => {
  const { ada, grace, countTimers } = await setUp();
  ada.close();
  grace.close();
  await wait(1);
  expect(countTimers()).toBe(0);
});

test('joinRoom sends its join once, and asks nothing more while its stream is live', async () => {
  const [, reach] = serverInMemory();
  const line = new Line(reach.fetch);
  await sit({ ...reach, room: await createRoom(reach), name: 'Ada', fetch: line.fetch });
  await wait(50_000);
  expect(line.sent).toEqual(['join', 'stream']);
});

test('its promises reject when the server stays away', async () => {
  const { network, ada } = await setUp();
  network.fetch = cut;
  const refusal = ada.pick('player1', 'rock').catch((error) => error.code);
  await wait(5000);
  expect(await refusal).toBe('unreachable');
});

test('a stream carries 100 rooms, and any more are followed by polling', async () => {
  const [, reach] = serverInMemory();
  const line = new Line(reach.fetch);
  const rooms = await Promise.all(Array.from({ length: 101 }, () => createRoom(reach)));
  const sources = await Promise.all(
    rooms.map((room) => sit({ ...reach, room, fetch: line.fetch })),
  );
  await wait(1000);
  await Promise.all(rooms.map((room) => sit({ ...reach, room, key: 'grace' })));
  const joined = () => sources.filter((source) => source.getState().joined).length;
  await wait(100);
  expect([joined(), line.streams.filter((signal) => !signal.aborted).length]).toEqual([100, 1]);
  await wait(2500);
  expect(joined()).toBe(101);
});

test("a stream's address stays within nginx's limit, and the rooms that do not fit are polled", async () => {
  const [server, reach] = serverInMemory();
  const fetch = vi.fn(reach.fetch);
  const ids = Array.from({ length: 100 }, (_, index) => `${index}`.padStart(100, ':'));
  for (const id of ids) await server.createRoom({ id, players: ['ada', 'grace'] });
  const sources = await Promise.all(ids.map((room) => sit({ ...reach, room, key: 'ada', fetch })));
  await wait(1000);
  const longest = Math.max(...fetch.mock.calls.map(([url]) => url.length));
  expect(longest).toBeGreaterThan(6000);
  expect(longest).toBeLessThan(8000);
  for (const id of ids) await server.closeRoom(id);
  await wait(2500);
  expect(sources.every((source) => source.getState().closed)).toBe(true);
});

test("clearing the storage does not change the page's key", async () => {
  const [, reach] = serverInMemory();
  const room = await createRoom(reach);
  const key = localStorage.getItem('roshambo:key');
  localStorage.clear();
  expect((await sit({ ...reach, room })).seat).toBe('player1');
  expect(localStorage.getItem('roshambo:key')).toBe(key);
  localStorage.setItem('roshambo:key', "another tab's");
  expect((await sit({ ...reach, room })).seat).toBe('player1');
  localStorage.clear();
});

test("readRoom, with watch: 'auto', reads as a seat, or else as a watcher", async () => {
  const [server, reach] = serverInMemory();
  const read = (room, key) => readRoom({ ...reach, room, key, watch: 'auto' });
  const room = await server.createRoom({ players: ['ada'], spectators: true });
  expect([(await read(room, 'ada')).seat, (await read(room, 'lin')).seat]).toEqual([
    'player1',
    null,
  ]);
  await expect(read(await server.createRoom(), 'lin')).rejects.toMatchObject({ code: 'forbidden' });
});

test("readRoom gives a seat's state, takes no seat, and is no sign of presence", async () => {
  const [server, reach] = serverInMemory();
  const room = await server.createRoom({ players: ['ada'] });
  const read = (key) => readRoom({ ...reach, room, key });
  await expect(read('eve')).rejects.toMatchObject({ code: 'forbidden' });
  const grace = await sit({ ...reach, room, key: 'grace' });
  await grace.pick('player2', 'rock');
  await wait(20_000);
  await expect(read('eve')).rejects.toMatchObject({ code: 'forbidden' });
  expect(await read('ada')).toMatchObject({
    seat: 'player1',
    picked: { player2: true },
    ownPick: null,
  });
  await wait(100);
  expect(grace.getState()).toMatchObject({ away: { player1: true }, arrived: { player1: false } });
});
