// How processes start on a store, what they hold of it, and how they end.
// Run by `npm run test:servers`.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { occupant } from '../server/room/room.js';
import { hashOf } from '../server/room/secrets.js';
import { KINDS, openStore } from '../testing/databases.js';
import { insist, startFleet } from '../testing/fleet.js';
import { databaseForTest, storeForTest } from '../testing/stores.js';

const SCRIPT = new URL('../testing/script-process.ts', import.meta.url);

test.each(KINDS)(
  'scripts that open a new %s at once all start, and exit by themselves',
  async (kind) => {
    const { address } = await databaseForTest(kind);
    const ids = ['a', 'b', 'c'];
    const options = { execArgv: ['--import', 'tsx'], timeout: 30_000 };
    const children = ids.map((id) => fork(SCRIPT, [address, id], options));
    await Promise.all(children.map((child) => once(child, 'message')));
    for (const child of children) child.send('go');
    const exits = await Promise.all(children.map((child) => once(child, 'exit')));
    expect(exits).toEqual(ids.map(() => [0, null]));

    const store = storeForTest(address);
    for (const id of ids) expect(await store.read(id)).toMatchObject({ version: 1 });
  },
);

const ROUNDS = 9990;
const { save } = JSON.parse(
  readFileSync(new URL('../server/fixtures/room-1.json', import.meta.url), 'utf8'),
);

/** Rounds with a winner each and no pattern, so that a learning opponent has much to remember. */
function decisiveRounds() {
  let seed = 1;
  const next = (count) => (seed = (seed * 48271) % 2147483647) % count;
  return Array.from({ length: ROUNDS }, () => ['01', '02', '10', '12', '20', '21'][next(6)]).join(
    '',
  );
}

const endless = [[null, ROUNDS]];
const short = [...Array.from({ length: ROUNDS }, () => [1, 1]), [1, 0]];

/** Enough to fill the cache of computers. Each takes far longer to teach than a room takes to read. */
const LEARNERS = 10;

/** This tests memory, and must pass on a machine that is several times slower. */
const timeout = 300_000;

test.each([
  ['one endless match', endless],
  ['many short matches', short],
])('100 open rooms of %s play on in a heap of 112 MB', { timeout }, async (_, matches) => {
  const { database, servers, children } = await startFleet('sqlite', ['--max-old-space-size=112']);
  const [server] = servers;
  const long = {
    format: 2,
    save: { ...save, matches, rounds: decisiveRounds() },
    canRematch: true,
    seats: { player1: occupant(hashOf('ada')), player2: null },
  };
  const rooms = Array.from({ length: 100 }, (_, index) => `long-${index}`);
  const store = openStore(database.address);
  for (const [index, room] of rooms.entries()) {
    const opponent = index < rooms.length - LEARNERS ? 'random' : 'learning';
    await store.write(room, { version: 1, text: JSON.stringify({ ...long, opponent }) }, 600_000);
  }
  await store.close();

  const leaving = new AbortController();
  onTestFinished(() => leaving.abort());
  const moment = { match: matches.length, round: matches.at(-1)[1] + 1 };
  for (const room of rooms) {
    const headers = { 'roshambo-key': 'ada' };
    const stream = await fetch(`${server}?play=${room}`, { headers, signal: leaving.signal });
    stream.body.pipeTo(new WritableStream()).catch(() => {});
    const pick = { action: 'pick', room, seat: 'player1', move: 'rock', ...moment };
    expect((await insist(server, 'ada', pick)).rounds).toHaveLength(2 * ROUNDS + 2);
  }
  expect(children[0].signalCode).toBeNull();
});
