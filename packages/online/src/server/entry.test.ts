import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { cup, start, wait } from '../testing/bare-server.js';
import { memoryRooms } from '../testing/memory.js';

beforeEach(() => void vi.useFakeTimers());

const profileOf = async (player) => ({ id: `id-${player.length}`, name: player.toUpperCase() });

/** Grace may play, and Alan may only watch. */
async function challenge(options?) {
  const canEnter = vi.fn(
    async ({ player, as }) => player === 'grace' || (player === 'alan' && as === 'watcher'),
  );
  const started = start({ canEnter, ...options });
  const room = await started.server.createRoom({
    players: ['ada'],
    bestOf: 1,
    spectators: true,
    meta: { channel: 7 },
  });
  const post = (key, body) => started.post(key, { room, ...body });
  return { ...started, canEnter, room, post };
}

/** Whether a stream is still open after so long. */
async function outlasts(response, milliseconds) {
  let isOpen = true;
  void response.text().then(() => (isOpen = false));
  await wait(milliseconds);
  return isOpen;
}

describe('canEnter', () => {
  test.each([
    ['eve', { action: 'look' }, { code: 'forbidden', canWatch: false }],
    ['eve', { action: 'join' }, { code: 'forbidden', canWatch: false }],
    ['eve', { action: 'look', watch: true }, { code: 'forbidden' }],
    ['alan', { action: 'join' }, { code: 'forbidden', canWatch: true }],
    ['alan', { action: 'look', watch: true }, { status: 200, seat: null }],
    ['grace', { action: 'look' }, { invitation: { bestOf: 1 } }],
    ['grace', { action: 'join' }, { seat: 'player2' }],
    ['grace', { action: 'look', watch: 'auto' }, { invitation: { isNamedByHost: false } }],
    ['alan', { action: 'look', watch: 'auto' }, { status: 200, seat: null }],
    ['eve', { action: 'look', watch: 'auto' }, { code: 'forbidden', canWatch: false }],
  ])('answers %s, who asks %o', async (key, request, answer) => {
    const { post, canEnter, room } = await challenge();
    expect(await post(key, request)).toMatchObject(answer);
    expect(canEnter.mock.calls[0][0]).toMatchObject({ player: key, room, meta: { channel: 7 } });
  });

  test('is not asked of someone who has a seat, and guards streams too', async () => {
    const { post, stream, canEnter, room } = await challenge();
    await post('ada', { action: 'join' });
    expect(canEnter).not.toHaveBeenCalled();
    expect((await stream('eve', `watch=${room}`)).status).toBe(403);
    expect((await stream('alan', `watch=${room}`)).status).toBe(200);
  });

  test('decides whether a full room offers watching', async () => {
    const { post } = await challenge({ canEnter: ({ as }) => as === 'player' });
    await post('grace', { action: 'join' });
    expect(await post('alan', { action: 'join' })).toMatchObject({
      code: 'room-full',
      canWatch: false,
    });
  });
});

describe('profileOf', () => {
  test.each([
    [profileOf, { from: 'ADA', isNamedByHost: true }],
    [(id) => ({ id }), { from: '', isNamedByHost: false }],
  ])(
    'names who invites before they have come, and who is invited',
    async (profileOf, invitation) => {
      const { post } = await challenge({ profileOf });
      expect(await post('grace', { action: 'look' })).toMatchObject({ invitation });
    },
  );

  test('gives a name that players cannot change, and ids that only the result has', async () => {
    const asked = vi.fn(profileOf);
    const { post, results, rooms, room } = await challenge({ profileOf: asked });
    const joined = await post('grace', { action: 'join', name: 'Ada' });
    const pick = { action: 'pick', match: 1, round: 1 };
    await post('grace', { ...pick, seat: 'player2', move: 'paper' });
    const last = await post('ada', { ...pick, seat: 'player1', move: 'rock' });
    await wait();
    expect(joined.standing.players.player2.name).toBe('GRACE');
    expect(asked.mock.calls).toEqual([['ada'], ['grace']]);
    expect(results()[0].players).toEqual({ player1: 'id-3', player2: 'id-5' });
    expect(JSON.stringify(last)).not.toContain('id-');
    expect((await rooms.read(room)).text).not.toContain('"grace"');
  });

  test("comes after a room's own names, and has no id for someone who never came", async () => {
    const { server, post, results } = start({ profileOf });
    await server.createRoom({ ...cup, names: ['Champion'] });
    await post('ada', { action: 'leave' });
    await post('grace', { action: 'join' });
    await wait();
    expect(results()).toMatchObject([
      {
        players: { player1: 'id-3', player2: null },
        state: { players: { player1: { name: 'Champion' } } },
      },
    ]);
    expect((await server.getState(cup.id)).arrived.player2).toBe(false);
  });

  test('is asked of a player who makes a room, and a wrong answer is reported', async () => {
    const { post, onError } = start({
      profileOf: (player) => player !== 'eve' && profileOf(player),
    });
    const { room } = await post('ada', { action: 'create' });
    expect((await post('grace', { action: 'look', room })).invitation.from).toBe('ADA');
    expect((await post('eve', { action: 'join', room })).status).toBe(500);
    expect(onError.mock.calls[0][0].message).toContain('profileOf must return');
  });
});

test('a reserved seat is not arrived at by a look that nobody sees', async () => {
  const { server, post } = start();
  await server.createRoom(cup);
  const arrived = async (visible) =>
    (await post('ada', { action: 'look', visible })).standing.arrived;
  expect(await arrived(false)).toEqual({ player1: false, player2: false });
  expect(await arrived(true)).toEqual({ player1: true, player2: false });
});

describe('a stream', () => {
  test('lasts a minute at most', async () => {
    const { server, stream } = start();
    await server.createRoom(cup);
    expect(await outlasts(await stream('ada'), 60_000)).toBe(false);
  });

  test('is worth another try if canEnter hangs', async () => {
    const { stream, room } = await challenge({ canEnter: () => new Promise(() => {}) });
    const [answer] = await Promise.all([stream('alan', `watch=${room}`), wait(5000)]);
    expect((await answer.json()).code).toBe('unreachable');
  });

  test('is not needed for a game that is over, which any number may read', async () => {
    const { server, post, playMatch } = start({ limits: { watchers: 1 } });
    await server.createRoom({ ...cup, spectators: true, rematch: false });
    await playMatch();
    for (const key of ['alan', 'eve']) {
      expect((await post(key, { action: 'look', watch: 'auto' })).standing.isOver).toBe(true);
    }
  });

  test('is refused with too-many for a watcher past the limit', async () => {
    const { server, stream } = start({ limits: { watchers: 1 } });
    await server.createRoom({ ...cup, spectators: true });
    await stream('alan', `watch=${cup.id}`);
    expect(await (await stream('eve', `watch=${cup.id}`)).json()).toMatchObject({
      code: 'too-many',
    });
  });
});

test("a room that is made under an expired id is not written over, or shown, by the old one's players", async () => {
  const stored = new Map();
  const [first, second] = [0, 1].map(() => start({ rooms: memoryRooms(stored) }));
  await first.server.createRoom(cup);
  const stream = await first.stream('ada');
  // The first process reads nothing for a while, so it holds only the old room.
  vi.setSystemTime(Date.now() + 5000);
  stored.clear();
  await second.server.createRoom({ ...cup, players: ['alan', 'grace'] });
  await second.pick('grace', 'rock');
  expect((await first.pick('ada', 'rock')).code).toBe('forbidden');
  expect(await outlasts(stream, 0)).toBe(false);
});

test('a friend whose process has stopped shows as away', async () => {
  const here = start();
  const there = start({ rooms: here.rooms });
  await here.server.createRoom(cup);
  await Promise.all([here.stream('ada'), there.stream('grace')]);
  const isAway = async () => (await here.post('ada', { action: 'look' })).standing.away.player2;
  await wait(20_000);
  expect(await isAway()).toBe(false);
  await there.server.close();
  await wait(33_000);
  expect(await isAway()).toBe(true);
});

test.each(['room-1.json', 'room-2.json'])(
  'in the stored %s, whoever has a seat has come',
  async (file) => {
    const { rooms, server } = start();
    const text = readFileSync(new URL(`fixtures/${file}`, import.meta.url), 'utf8');
    await rooms.write(cup.id, { version: 1, text }, 60_000);
    expect((await server.getState(cup.id)).arrived).toEqual({ player1: true, player2: true });
  },
);

test.each(['room-2-challenge.json', 'room-3.json', 'room-3-held.json'])(
  '%s, with profiles, a second deadline and an owed result, opens whole',
  async (file) => {
    const text = readFileSync(new URL(`fixtures/${file}`, import.meta.url), 'utf8');
    const {
      deadline,
      pickSeconds,
      closesAt,
      results: [owed],
    } = JSON.parse(text);
    vi.setSystemTime(deadline - 5000);
    const { rooms, post, results } = start();
    await rooms.write(cup.id, { version: 1, text }, 60_000);
    expect(await post('ada', { action: 'look' })).toMatchObject({
      pickSeconds,
      standing: { ownPick: 'rock', players: { player2: { name: 'Grace' } } },
    });
    await wait(40_000);
    expect(JSON.parse((await rooms.read(cup.id)).text).closesAt).toBe(closesAt);
    expect(results()).toMatchObject([
      {
        endedAt: owed.endedAt ?? owed.due,
        players: { player1: 'u1', player2: 'u2' },
        state: { winner: 'player1', closed: null },
      },
      { state: { closed: { reason: 'timeout', by: 'player2' } } },
    ]);
  },
);
