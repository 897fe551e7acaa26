// Servers in processes of their own, which can be killed. Run by `npm run test:servers`.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { KINDS } from '../testing/databases.js';
import { FLEET_KINDS, insist, openRoom, pick, startFleet } from '../testing/fleet.js';
import { rawPost, seatTwo, until } from '../testing/players.js';

/** Two processes, with a player on each. */
async function setUp(kind) {
  const fleet = await startFleet(kind);
  const [server, other] = fleet.servers;
  return { ...fleet, server, ...(await seatTwo({ server }, other)) };
}

test('through PgBouncer, a move shows at the other process within half a second', async () => {
  const { ada, grace } = await setUp('pgbouncer');
  const waits = [];
  while (waits.length < 20) {
    const start = performance.now();
    await ada.pick('player1', 'rock');
    await until(() => grace.getState().picked.player1);
    waits.push(performance.now() - start);
    await grace.pick('player2', 'rock');
    await until(() => ada.getState().rounds.length === waits.length);
  }
  // A busy machine may hold up a few. Without the store's news, each would take seconds.
  expect(waits.filter((ms) => ms > 500).length).toBeLessThan(3);
});

// Direct Postgres too: only there does a crash break the pool's idle connections.
const SERVED = KINDS.filter((kind) => kind !== 'sqlite');

test.each(SERVED.flatMap((kind) => ['SIGKILL', 'SIGSTOP'].map((signal) => [kind, signal])))(
  'with %s down by %s, requests get a 503, and then play resumes',
  async (kind, signal) => {
    const { database, children, server, room, ada, grace } = await setUp(kind);
    await ada.pick('player1', 'rock');
    await database.kill(signal);
    const response = await rawPost(server, 'ada', { action: 'join', room });
    expect([response.status, (await response.json()).message]).toEqual([
      503,
      expect.stringContaining('database'),
    ]);

    await (signal === 'SIGKILL' ? database.start() : database.kill('SIGCONT'));
    await grace.pick('player2', 'paper');
    await until(() => ada.getState().score.player2 === 1);
    expect(children.map((child) => child.exitCode)).toEqual([null, null]);
  },
);

const outcome = ({ room, match, winner }) => `${room} ${match} ${winner}`;

async function pause(signal) {
  await signal('SIGSTOP');
  await sleep(2500);
  await signal('SIGCONT');
}

describe.each(FLEET_KINDS)('results and deadlines on %s', (kind) => {
  test('through kills, pauses and throws, each of 1,040 matches has one result', async () => {
    const { database, servers, children, restart, calls } = await startFleet(kind);
    const last = servers.length - 1;
    const mishaps = [
      () => restart(0),
      () => pause((signal) => children[last].kill(signal)),
      () => restart(last),
      ...(kind !== 'sqlite'
        ? [() => pause(database.kill), () => database.kill().then(database.start)]
        : []),
      () => restart(0),
    ];
    const played = [];
    let mishap;

    async function playRoom({ room, ada, grace }, offset) {
      for (let match = 1; match <= 26; match++) {
        const winner = (match + offset) % 3 ? 'player1' : 'player2';
        const answer = winner === 'player1' ? 'rock' : 'scissors';
        await Promise.all([ada(pick('paper', match)), grace(pick(answer, match))]);
        // The other 39 rooms are in mid-request when it strikes.
        if (played.push(outcome({ room, match, winner })) % 130 === 0) {
          mishap = Promise.resolve(mishap).then(mishaps.shift());
        }
        await mishap;
        const rematch = { action: 'rematch', match, round: 2 };
        await Promise.all([ada(rematch), grace(rematch)]);
      }
    }
    const rooms = await Promise.all(Array.from({ length: 40 }, () => openRoom(servers)));
    await Promise.all(rooms.map(playRoom));

    const distinct = (list, nameOf) => [...new Set(list.map(nameOf))].sort();
    await vi.waitFor(() => expect(distinct(calls('taken'), outcome)).toEqual(played.toSorted()), {
      timeout: 70_000,
      interval: 250,
    });
    const results = [...calls('taken'), ...calls('threw')];
    expect(distinct(results, ({ id }) => id)).toHaveLength(1040);
    expect(distinct(results, (result) => result.id + outcome(result))).toHaveLength(1040);
    expect(calls('threw').length).toBeGreaterThan(100);
  });

  test('a pick that races a timeout gives one outcome, which everyone sees', async () => {
    const { servers, calls } = await startFleet(kind);
    async function race(delay) {
      const { room, ada, grace } = await openRoom(servers, { pickSeconds: 5 });
      const { msLeft } = await ada(pick('rock'));
      await sleep(Math.max(0, msLeft + delay));
      // With two servers, this goes to the other process.
      const timeUp = insist(servers[0], 'grace', { action: 'timeout', room, match: 1, round: 1 });
      const [{ code }] = await Promise.all([grace(pick('paper')), timeUp]);
      const isLate = code === 'match-over';
      for (const look of [ada, grace]) {
        const { rounds, standing } = await look({ action: 'look' });
        expect([!rounds, standing.closed]).toEqual([
          isLate,
          isLate ? { reason: 'timeout', by: 'player2' } : null,
        ]);
      }
      return `${room} ${isLate ? 'player1' : 'player2'}`;
    }
    const delays = Array.from({ length: 40 }, (_, index) => 2 * index - 20);
    const outcomes = [await race(-500), ...(await Promise.all(delays.map(race)))].sort();

    const told = (call) => calls(call).map(({ room, winner }) => `${room} ${winner}`);
    await until(() => new Set([...told('taken'), ...told('threw')]).size >= outcomes.length);
    expect([...new Set([...told('taken'), ...told('threw')])].sort()).toEqual(outcomes);
    expect(new Set(outcomes.map((text) => text.slice(-7))).size).toBe(2);
  });
});
