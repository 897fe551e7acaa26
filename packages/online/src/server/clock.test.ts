import { beforeEach, describe, expect, test, vi } from 'vitest';
import { cup, start, wait } from '../testing/bare-server.js';

beforeEach(() => void vi.useFakeTimers());

const LAST_CALL = 15_000;
const timeout = { action: 'timeout', match: 1, round: 1 };
const closedIn = async ({ server }) => (await server.getState(cup.id)).closed;
const gracesLoss = { reason: 'timeout', by: 'player2' };

/** Both have the match on screen. Ada has picked, and Grace has 30 seconds. */
async function startRound() {
  const started = start();
  await started.server.createRoom({ ...cup, pickSeconds: 30 });
  await started.post('grace', { action: 'look', visible: true });
  expect((await started.pick('ada', 'rock')).msLeft).toBe(30_000);
  return started;
}

test('the clock waits for a look at the match, with both seats taken, and a stream is none', async () => {
  const { post, stream, results } = start();
  const { room } = await post('ada', { action: 'create', bestOf: 1, pickSeconds: 5 });
  const look = { action: 'look', room, visible: true };
  await post('ada', look);
  await post('grace', { action: 'join', room });
  await post('grace', { action: 'pick', room, seat: 'player2', move: 'rock', match: 1, round: 1 });
  await post('ada', { ...look, match: 0 });
  await stream('ada', `play=${room}`);
  await wait(600_000);
  expect([results(), (await post('ada', look)).msLeft]).toEqual([[], 5000]);
});

describe('a deadline', () => {
  test("ends the match at once when the player's page says that it has passed", async () => {
    const started = await startRound();
    await wait(29_999);
    await started.post('grace', timeout);
    await wait(1);
    await started.post('ada', timeout);
    expect(await closedIn(started)).toBeNull();
    expect((await started.post('grace', timeout)).standing.closed).toEqual(gracesLoss);
  });

  test('is followed by a last call, and then ends the match with no page open', async () => {
    const { results, post } = await startRound();
    await wait(32_000);
    expect((await post('ada', { action: 'look' })).msLeft).toBe(LAST_CALL);
    await wait(LAST_CALL + 1999);
    expect(results()).toEqual([]);
    await wait(1);
    expect(results()).toMatchObject([{ state: { winner: 'player1', closed: gracesLoss } }]);
  });

  test('starts when a friend joins, and gives an endless game no winner', async () => {
    const { server, post } = start();
    const { room } = await post('ada', { action: 'create', pickSeconds: 5 });
    await post('ada', { action: 'pick', room, seat: 'player1', move: 'rock', match: 1, round: 1 });
    await wait(60_000);
    await post('grace', { action: 'join', room });
    expect((await post('grace', { action: 'look', room, visible: true })).msLeft).toBe(5000);
    await wait(9000 + LAST_CALL);
    expect(await server.getState(room)).toMatchObject({ winner: null, closed: gracesLoss });
  });
});

describe('a last call', () => {
  const never = () => new Promise(() => {});
  const fail = () => Promise.reject(new Error('Down'));

  test.each([
    ['identify', never, 'identify took over 5 seconds.'],
    ['profileOf', fail, 'Down'],
  ])('is renewed while %s fails, even beside a healthy process', async (name, fault, cause) => {
    const healthy = await startRound();
    const { pick, onError } = start({ rooms: healthy.rooms, [name]: fault });
    for (let time = 0; time < 120_000; time += 7500) {
      const answer = pick('grace', 'paper');
      await wait(7500);
      expect((await answer).code).toBe('unreachable');
    }
    expect(onError.mock.calls[0][0].message).toBe(cause);
    expect((await healthy.pick('grace', 'paper')).standing.closed).toBeNull();
  });

  test('is given 20 times at most', async () => {
    const healthy = await startRound();
    const { pick } = start({ rooms: healthy.rooms, identify: fail });
    const write = vi.spyOn(healthy.rooms, 'write');
    for (let time = 0; time < 345_000; time += 5000)
      await Promise.all([pick('grace', 'rock'), wait(5000)]);
    const counts = write.mock.calls.map(([, { text }]) => JSON.parse(text).lastCalls ?? 0);
    expect([Math.max(...counts), await closedIn(healthy)]).toEqual([20, gracesLoss]);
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
  const { server, rooms, pick, post } = start({ limits: { idleDays: 7 } });
  const write = vi.spyOn(rooms, 'write');
  await server.createRoom({ ...cup, pickSeconds: 7 * 86_400 });
  await post('grace', { action: 'look', visible: true });
  await pick('ada', 'rock');
  await pick('grace', 'paper');
  await wait();
  const days = write.mock.calls.map(([, , lifetime]) => Math.round(lifetime / DAY));
  expect(days).toEqual([7, 7, 37, 30, 30, 7]);
});
