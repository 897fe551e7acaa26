import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { cut, drop, Line } from '../testing/line.js';
import { memoryRooms, serverInMemory } from '../testing/memory.js';
import { sleep } from './backoff.js';
import { ScreenClient } from './screen-client.js';

beforeEach(() => void vi.useFakeTimers());

const SEATS = ['player1', 'player2'];
/** Long enough for the slowest message, a timeout, and the next try. */
const SETTLE_MS = 45_000;

const FAULTS = {
  none: () => {},
  drop,
  cut,
  repeat: () => 'repeat',
  lag: () => sleep(700),
  delay: () => sleep(4000),
  outlastTimeout: () => sleep(14_000),
  // Whatever comes meanwhile is let go in one burst.
  buffer: () => sleep(9000 - (Date.now() % 9000)),
  gateway: () => Response.json({ code: 'busy' }, { status: 503 }),
};
const faults = fc.array(fc.oneof(fc.constant('none'), fc.constantFrom(...Object.keys(FAULTS))), {
  maxLength: 60,
  size: 'max',
});
const stepsOf = (...kinds) =>
  fc.array(
    fc.record({
      kind: fc.constantFrom(...kinds),
      seat: fc.constantFrom(...SEATS),
      move: fc.constantFrom('rock', 'paper', 'scissors'),
      pause: fc.constantFrom(0, 10, 500, 3000, 11_000),
    }),
    { maxLength: 30, size: 'max' },
  );

/** A screen as `useRoom` makes it, on a line that suffers `script` and is then good. */
function openScreen(reach, room, key, script) {
  const line = new Line(reach.fetch);
  const left = [...script];
  line.meddle = () => FAULTS[left.shift() ?? 'none']();
  const options = { ...reach, room, key, fetch: line.fetch };
  const client = new ScreenClient(options, true);
  client.open();
  return { line, source: client.source, picks: [], isAsking: false };
}

/** Picks, or asks for a rematch, if the screen offers that. */
function press(screen, seat, move, refusals) {
  const { winner, closed, picked, allRounds } = screen.source.getState();
  if (screen.isAsking || picked[seat] || closed) return;
  if (!winner) screen.picks.push({ round: allRounds.length, move });
  screen.isAsking = true;
  (winner ? screen.source.rematch() : screen.source.pick(seat, move))
    .catch((error) => refusals.push(error.code))
    .finally(() => (screen.isAsking = false));
}

/** Plays the steps over bad lines, mends them, and checks the screens against the server. */
async function play(steps, scripts, jitter) {
  vi.setSystemTime(0);
  vi.spyOn(Math, 'random').mockReturnValue(jitter);
  const stored = new Map();
  const [server, reach] = serverInMemory({ rooms: memoryRooms(stored) });
  const room = await server.createRoom({ bestOf: 3, players: SEATS });
  const screens = SEATS.map((seat, index) => openScreen(reach, room, seat, scripts[index]));
  const refusals = [];
  let backup = stored.get(room);
  try {
    for (const { kind, seat, move, pause } of steps) {
      const screen = screens[SEATS.indexOf(seat)];
      if (kind === 'press') press(screen, seat, move, refusals);
      if (kind === 'leave') screen.source.leave().catch((error) => refusals.push(error.code));
      if (kind === 'back up') backup = stored.get(room);
      // A screen that has seen its room close follows it no longer.
      if (kind === 'restore' && !JSON.parse(stored.get(room).text).closed) stored.set(room, backup);
      await vi.advanceTimersByTimeAsync(pause);
    }
    for (const { line } of screens) line.mend();
    await vi.advanceTimersByTimeAsync(SETTLE_MS);

    const truth = await server.getState(room);
    const { seats } = JSON.parse(stored.get(room).text);
    for (const [index, seat] of SEATS.entries()) {
      const { source, picks, isAsking } = screens[index];
      expect(source.getState()).toMatchObject({
        ...truth,
        ownPick: seats[seat].pick,
        wantsRematch: { player1: seats.player1.wantsRematch, player2: seats.player2.wantsRematch },
        away: { player1: false, player2: false },
        connected: true,
        error: null,
      });
      expect(isAsking).toBe(false);
      for (const [round, { moves }] of truth.allRounds.entries()) {
        expect(picks).toContainEqual({ round, move: moves[seat] });
      }
    }
    return { truth, seats, screens, refusals };
  } finally {
    for (const { source } of screens) source.close();
    await server.close();
    vi.clearAllTimers();
  }
}

const scripts = fc.tuple(faults, faults);
const jitter = fc.constantFrom(0, 0.4, 0.99);

test("after any faults, both screens show the server's room, with just the moves picked", async () => {
  let rounds = 0;
  await fc.assert(
    fc.asyncProperty(stepsOf('press'), scripts, jitter, async (...run) => {
      const { truth, seats, screens, refusals } = await play(...run);
      expect(refusals).toEqual([]);
      // No pick is lost, either.
      for (const [index, seat] of SEATS.entries()) {
        const kept = [...truth.allRounds.map(({ moves }) => moves[seat]), seats[seat].pick];
        expect(screens[index].picks.map(({ move }) => move)).toEqual(kept.filter(Boolean));
      }
      rounds += truth.allRounds.length;
    }),
    { numRuns: 100 },
  );
  expect(rounds).toBeGreaterThan(50);
}, 120_000);

test('they do so too if people leave, and the store goes back to older copies', async () => {
  const steps = stepsOf(
    ...Array(12).fill('press'),
    'leave',
    'back up',
    'back up',
    'restore',
    'restore',
  );
  await fc.assert(
    fc.asyncProperty(steps, scripts, jitter, async (...run) => void (await play(...run))),
    { numRuns: 100 },
  );
}, 120_000);
