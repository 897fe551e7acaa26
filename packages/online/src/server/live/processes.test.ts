// What servers in processes of their own do as time passes. These tests mostly wait, so they run
// side by side. Run by `npm run test:servers`.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { joinRoom } from '../../client/index.js';
import { KINDS, openStore } from '../../testing/databases.js';
import { openRoom, pick, startFleet } from '../../testing/fleet.js';
import { createGameServer } from '../index.js';

const CLOSING_SCRIPT = new URL('../../testing/closing-process.ts', import.meta.url);

const eventually = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 100 });
const resultOf = ({ calls }, room) =>
  eventually(() => calls('taken').find((call) => call.room === room));

async function openPage(context, server, room, key) {
  const page = await joinRoom({ server, room, key });
  context.onTestFinished(page.close);
  return page;
}

/** Makes rooms as a host does, and leaves it to the fleet to find them when they are due. */
async function makeRooms({ database }, settings) {
  const maker = createGameServer({ rooms: { ...openStore(database.address), due: undefined } });
  return Promise.all(settings.map(maker.createRoom)).finally(maker.close);
}

const signalAll = ({ children }, signal) => children.map((child) => child.kill(signal));
const OUTAGES = {
  'kill -9': {
    begin: (fleet) =>
      Promise.all(fleet.children.map((child) => child.kill('SIGKILL') && once(child, 'exit'))),
    end: ({ servers, restart }) => Promise.all(servers.map((_, index) => restart(index))),
  },
  'a stall': {
    begin: (fleet) => signalAll(fleet, 'SIGSTOP'),
    end: (fleet) => signalAll(fleet, 'SIGCONT'),
  },
  'the loss of the database': {
    except: 'sqlite',
    begin: ({ database }) => database.kill(),
    end: ({ database }) => database.start(),
  },
};

test
  .runIf(KINDS.includes('redis'))
  .concurrent('a friend is away once their process is killed, and not before', async (context) => {
    const { servers, children } = await startFleet('redis', [], { context });
    const { room } = await openRoom(servers);
    await openPage(context, servers[0], room, 'ada');
    const grace = await openPage(context, servers[1], room, 'grace');
    // By then Grace's process has missed Ada once, and Ada's has answered for her.
    await sleep(14_000);
    expect(grace.getState().away).toEqual({ player1: false, player2: false });

    children[0].kill('SIGKILL');
    await eventually(() => grace.getState().away.player1);
    expect(grace.getState()).toMatchObject({ away: { player2: false }, closed: null });
  });

test.runIf(KINDS.includes('redis')).concurrent.for([
  ["the player's own process", ({ children }, signal) => children[1].kill(signal), 6000],
  ['Redis', ({ database }, signal) => database.kill(signal), 1500],
])('a stall of %s across a deadline loses no pick', async ([, signal, stall], context) => {
  const fleet = await startFleet('redis', [], { context });
  const { ada, grace } = await openRoom(fleet.servers, { pickSeconds: 5 });
  await sleep((await ada(pick('rock'))).msLeft - 500);
  await signal(fleet, 'SIGSTOP');
  const answer = grace(pick('paper'));
  await sleep(stall);
  await signal(fleet, 'SIGCONT');
  expect(await answer).toMatchObject({ rounds: '01', standing: { closed: null } });
});

describe.concurrent.each(KINDS)('on %s', (kind) => {
  const outages = Object.keys(OUTAGES).filter((name) => OUTAGES[name].except !== kind);

  test.for(outages)(
    '%s across a deadline costs only a player who does not pick',
    async (name, context) => {
      const fleet = await startFleet(kind, [], { context });
      const trying = await openRoom(fleet.servers, { pickSeconds: 5 });
      const absent = await openRoom(fleet.servers, { pickSeconds: 5 });
      await Promise.all([trying.ada(pick('rock')), absent.ada(pick('rock'))]);
      await OUTAGES[name].begin(fleet);
      await sleep(7500);
      const latePick = trying.grace(pick('paper'));
      const outageEnded = Date.now();
      await OUTAGES[name].end(fleet);

      expect(await latePick).toMatchObject({ standing: { closed: null } });
      expect(await resultOf(fleet, trying.room)).toMatchObject({ winner: 'player2', closed: null });
      const { at, winner, closed } = await resultOf(fleet, absent.room);
      expect([winner, closed]).toEqual(['player1', { reason: 'timeout', by: 'player2' }]);
      expect(at).toBeGreaterThanOrEqual(outageEnded + 15_000);
    },
  );

  test('a room outlives idleDays until its deadline, and until its result is taken', async (context) => {
    const limits = { idleDays: 3 / 86_400 };
    const fleet = await startFleet(kind, [], { context, limits, failEvery: 1 });
    const idle = await openRoom(fleet.servers);
    const { room, ada } = await openRoom(fleet.servers, { pickSeconds: 5 });
    await ada(pick('rock'));

    // The first call throws, and the retry comes four seconds later.
    expect(await resultOf(fleet, room)).toMatchObject({ winner: 'player1' });
    expect(fleet.calls('threw')).toMatchObject([{ room }]);
    expect(await idle.ada({ action: 'look' })).toMatchObject({ code: 'no-room' });
  });

  test('closesAt ends a match with no winner, and says who came', async (context) => {
    const fleet = await startFleet(kind, [], { context });
    const closesAt = Date.now() + 5000;
    const [room, invitation] = await makeRooms(fleet, [
      { players: ['ada', 'grace'], bestOf: 3, closesAt },
      { players: ['ada'], bestOf: 3, closesAt },
    ]);
    const ada = await openPage(context, fleet.servers[0], invitation, 'ada');
    (await openPage(context, fleet.servers[0], room, 'ada')).close();

    const closed = { reason: 'timeout', by: null };
    const result = await resultOf(fleet, room);
    expect(result).toMatchObject({
      winner: null,
      closed,
      arrived: { player1: true, player2: false },
    });
    expect(result.at).toBeGreaterThanOrEqual(closesAt);
    expect(await eventually(() => ada.getState().closed)).toEqual(closed);
    expect(fleet.calls().filter((call) => call.room === invitation)).toEqual([]);
  });

  test('a match that a script without onResult ends still gives its result', async (context) => {
    const fleet = await startFleet(kind, [], { context });
    const { room } = await openRoom(fleet.servers);
    const args = [fleet.database.address, room];
    const script = fork(CLOSING_SCRIPT, args, { execArgv: ['--import', 'tsx'], timeout: 60_000 });

    expect(await once(script, 'exit')).toEqual([0, null]);
    expect(await resultOf(fleet, room)).toMatchObject({
      winner: 'player2',
      closed: { reason: 'host' },
    });
  });

  test('300 rooms that time out together give their results three at a time', async (context) => {
    const fleet = await startFleet(kind, [], { context, limits: { resultsAtOnce: 3 } });
    const settings = { players: ['ada', 'grace'], closesAt: Date.now() + 2000 };
    const rooms = await makeRooms(fleet, Array(300).fill(settings));

    const told = () => new Set(fleet.calls('taken').map(({ room }) => room));
    await eventually(() => told().size === rooms.length);
    expect(Math.max(...fleet.calls().map(({ inFlight }) => inFlight))).toBe(3);
  });
});
