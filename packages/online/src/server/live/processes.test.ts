// What servers in processes of their own do as time passes. These tests mostly wait, so they run
// side by side. Run by `npm run test:servers`.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { KINDS } from '../../testing/databases.js';
import { FLEET_KINDS, openRoom, pick, startFleet } from '../../testing/fleet.js';

const eventually = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 100 });
const resultOf = ({ calls }, room) =>
  eventually(() => calls('taken').find((call) => call.room === room));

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

test.runIf(KINDS.includes('redis')).concurrent.for([
  ["the player's own process", ({ children }, signal) => children[1].kill(signal), 6000],
  ['Redis', ({ database }, signal) => database.kill(signal), 1500],
])('a stall of %s across a deadline loses no pick', async ([, signal, stall], context) => {
  const fleet = await startFleet('redis', [], context);
  const { ada, grace } = await openRoom(fleet.servers, { pickSeconds: 5 });
  await sleep((await ada(pick('rock'))).msLeft - 500);
  await signal(fleet, 'SIGSTOP');
  const answer = grace(pick('paper'));
  await sleep(stall);
  await signal(fleet, 'SIGCONT');
  expect(await answer).toMatchObject({ rounds: '01', standing: { closed: null } });
});

describe.concurrent.each(FLEET_KINDS)('on %s', (kind) => {
  const outages = Object.keys(OUTAGES).filter((name) => OUTAGES[name].except !== kind);

  test.for(outages)(
    '%s across a deadline costs only a player who does not pick',
    async (name, context) => {
      const fleet = await startFleet(kind, [], context);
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
});
