import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { cup, start, wait } from '../testing/bare-server.js';
import { memoryRooms } from '../testing/memory.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('a deadline', () => {
  test('closes the room within 2 s, with no page open and after a restart', async () => {
    const first = start();
    await first.server.createRoom({ ...cup, pickSeconds: 30 });
    await wait(60_000);
    expect((await first.pick('ada', 'rock')).msLeft).toBe(30_000);
    await first.server.close();
    const { results } = start({ rooms: first.rooms });
    await wait(29_999);
    expect(results()).toEqual([]);
    await wait(2000);
    const state = { winner: 'player1', closed: { reason: 'timeout', by: 'player2' } };
    expect(results()).toMatchObject([{ room: cup.id, state }]);
  });

  test('is met by a pick just before it, and refuses one just after', async () => {
    for (const [late, status, winner] of [
      [999, 200, 'player2'],
      [1000, 409, 'player1'],
    ]) {
      // A store of four functions, so that only the pick can notice the time.
      const { server, pick, results } = start({ rooms: { ...memoryRooms(), due: undefined } });
      await server.createRoom({ ...cup, pickSeconds: 1 });
      await pick('ada', 'rock');
      await wait(late);
      expect((await pick('grace', 'paper')).status).toBe(status);
      await wait(5000);
      expect((await server.getState(cup.id)).winner).toBe(winner);
      expect(results().map(({ state }) => state.winner)).toEqual([winner]);
    }
  });

  test('waits for a friend who has yet to join, and gives an endless game no winner', async () => {
    const { server, post } = start();
    const { room } = await post('ada', { action: 'create', pickSeconds: 5 });
    await post('ada', { action: 'pick', room, seat: 'player1', move: 'rock', match: 1, round: 1 });
    await wait(60_000);
    expect((await post('grace', { action: 'join', room })).msLeft).toBe(5000);
    await wait(5000);
    expect(await server.getState(room)).toMatchObject({
      winner: null,
      closed: { reason: 'timeout' },
    });
  });
});

describe('an outage', () => {
  /** Ada has picked, and Grace has 30 seconds. */
  async function startRound(options?) {
    const started = start(options);
    await started.server.createRoom({ ...cup, pickSeconds: 30 });
    await wait(1000);
    await started.pick('ada', 'rock');
    return started;
  }

  const OUTAGES = {
    async restart(first) {
      await first.server.close();
      await wait(31_000);
      return start({ rooms: first.rooms });
    },
    async 'store that fails'(first) {
      const spies = ['read', 'due'].map((name) =>
        vi.spyOn(first.rooms, name).mockRejectedValue(new Error('Down')),
      );
      await wait(31_000);
      for (const spy of spies) spy.mockRestore();
      return first;
    },
    async stall(first) {
      vi.setSystemTime(Date.now() + 31_000);
      return first;
    },
  };

  test.each(Object.keys(OUTAGES))('leaves ten seconds to pick, and no more: %s', async (kind) => {
    for (const [delay, winner] of [
      [9000, 'player2'],
      [12_000, 'player1'],
    ]) {
      const { post, pick, server } = await OUTAGES[kind](await startRound());
      expect((await post('grace', { action: 'look' })).msLeft).toBe(10_000);
      await wait(delay);
      await pick('grace', 'paper');
      expect((await server.getState(cup.id)).winner).toBe(winner);
    }
  });

  test('puts a deadline off three times in a round, and again in the next', async () => {
    const { server, rooms } = start();
    await server.createRoom({ ...cup, bestOf: 3, pickSeconds: 1 });
    await server.close();
    async function askANewProcess(ask) {
      const started = start({ rooms });
      const answer = await ask(started);
      await started.server.close();
      await wait(11_000);
      return answer;
    }
    const look = () => askANewProcess(({ post }) => post('grace', { action: 'look' }));
    await askANewProcess(({ pick }) => pick('ada', 'rock'));
    await look();
    await askANewProcess(({ pick }) => pick('grace', 'rock'));
    await askANewProcess(({ pick }) => pick('ada', 'rock', 1, 2));
    const reasons = [];
    for (let i = 0; i < 4; i++) reasons.push((await look()).standing.closed?.reason);
    expect(reasons).toEqual([undefined, undefined, undefined, 'timeout']);
  });

  test('that ended before the first pick changes nothing', async () => {
    const { server, pick } = start();
    await server.createRoom({ ...cup, pickSeconds: 2 });
    await wait(500);
    await pick('ada', 'rock');
    await wait(2000);
    expect((await server.getState(cup.id)).closed).toEqual({ reason: 'timeout', by: 'player2' });
  });
});

describe('closesAt', () => {
  const timedOut = { reason: 'timeout', by: null };

  test('ends a match with no winner, even for a player who has picked, and says who came', async () => {
    const { server, pick, results } = start();
    await server.createRoom({ ...cup, pickSeconds: 60, closesAt: new Date(Date.now() + 5000) });
    expect((await pick('ada', 'rock')).msToClose).toBe(5000);
    await wait(6000);
    expect(results()).toMatchObject([
      { state: { winner: null, closed: timedOut, arrived: { player1: true, player2: false } } },
    ]);
  });

  test('leaves a finished match its winner, and gives no result for a free seat', async () => {
    const { server, rooms, playMatch, results } = start();
    const closesAt = Date.now() + 5000;
    await server.createRoom({ ...cup, closesAt });
    const open = await server.createRoom({ players: ['ada'], closesAt });
    await playMatch();
    await wait(6000);
    expect(await server.getState(cup.id)).toMatchObject({ winner: 'player1', closed: timedOut });
    expect((await server.getState(open)).closed).toEqual(timedOut);
    expect([results().length, await rooms.due(Date.now())]).toEqual([1, []]);
  });

  test.each(['tomorrow', new Date(NaN), Infinity])('refuses %s', async (closesAt) => {
    await expect(start().server.createRoom({ closesAt })).rejects.toThrow('closesAt');
  });
});

test('a room is kept past its deadline and its results, and then for idleDays', async () => {
  const DAY = 86_400_000;
  const { server, rooms, pick } = start({ limits: { idleDays: 7 } });
  const write = vi.spyOn(rooms, 'write');
  await server.createRoom({ ...cup, pickSeconds: 7 * 86_400 });
  await pick('ada', 'rock');
  await pick('grace', 'paper');
  await wait();
  const days = write.mock.calls.map(([, , lifetime]) => Math.round(lifetime / DAY));
  expect(days).toEqual([7, 37, 30, 30, 7]);
});

test.each([
  [599, false],
  [600, true],
  [undefined, true],
])(
  'with %s s to pick, whether an offer of a rematch outlasts its maker: %s',
  async (pickSeconds, stands) => {
    const { server, post, playMatch } = start();
    await server.createRoom({ ...cup, pickSeconds });
    await playMatch();
    await wait(60_000);
    const offer = { action: 'rematch', match: 1, round: 2 };
    await post('ada', offer);
    await wait(13_000);
    expect((await post('grace', offer)).match).toBe(stands ? 2 : 1);
  },
);
