// What a room costs when it is old, and when there are many.
import type { SavedGame } from '@roshambo/core/vanilla';
import { createGameServer } from '@roshambo/online/server';
import { sqliteRooms } from '@roshambo/online/sqlite';
import { atLeast, atMost, heading, report } from '../../core/bench/report.js';
import { createDatabase } from '../src/testing/databases.js';
import { loadOn, type Load, type Table } from './load.js';
import { startServer, takeTurns, type Measured } from './measured.js';
import { keyOf, SEATS } from './players.js';

const GAMES = 200;
const ROUNDS = 10;
const OPEN_ROOMS = 5000;

/** A room's past: some matches of best of three, and then the rounds of an endless one. */
interface Past {
  shortMatches?: number;
  played?: number;
}

/** Stores rooms that have both players. */
async function seed(database: string, count: number, past: Past): Promise<Table[]> {
  const { shortMatches = 0, played = 0 } = past;
  const earlier = 2 * shortMatches;
  const matches: SavedGame['matches'] = [...Array(shortMatches).fill([3, 2]), [null, played]];
  const rooms = sqliteRooms(database);
  const server = createGameServer({ rooms });
  const tables: Table[] = [];
  while (tables.length < count) {
    const room = await server.createRoom({ players: SEATS.map(keyOf) });
    const stored = JSON.parse((await rooms.read(room))?.text ?? '');
    Object.assign(stored.save, { matches, rounds: '01'.repeat(earlier + played) });
    stored.score.player2 = played;
    await rooms.write(room, { version: 2, text: JSON.stringify(stored) }, 3_600_000);
    tables.push({ room, match: matches.length, played, earlier });
  }
  await server.close();
  return tables;
}

interface Rig {
  server: Measured;
  load: Load;
  tables: Table[];
  memoryBefore: number;
  stop(): Promise<void>;
}

/** A server of its own, with every table's streams open. */
async function rigUp(count: number, past: Past = {}): Promise<Rig> {
  const database = await createDatabase('sqlite');
  const tables = await seed(database.address, count, past);
  const server = await startServer('sqlite', database.address);
  const load = loadOn(server.url);
  const memoryBefore = await server.ask('memory');
  for (const table of tables) await load.listen(table);
  return { server, load, tables, memoryBefore, stop: () => server.stop().then(database.remove) };
}

/** The server's CPU and the bytes that it sends for one round. */
async function costOfRound({ server, load, tables }: Rig): Promise<{ cpu: number; bytes: number }> {
  const before = load.counts.bytes;
  await server.ask('cpu');
  await load.play(tables, ROUNDS);
  const cpu = await server.ask('cpu');
  return { cpu: cpu / (GAMES * ROUNDS), bytes: (load.counts.bytes - before) / (GAMES * ROUNDS) };
}

export async function benchOldRooms(): Promise<void> {
  heading(`A round on SQLite, in ${GAMES} rooms at once`);
  const early = await rigUp(GAMES);
  const late = await rigUp(GAMES, { played: 4950 });
  const rematched = await rigUp(GAMES, { shortMatches: 2000 });
  const median = await takeTurns(7, {
    early: () => costOfRound(early),
    late: () => costOfRound(late),
    rematched: () => costOfRound(rematched),
  });
  for (const rig of [early, late, rematched]) await rig.stop();

  report(
    'a new room: CPU, in ms',
    median(({ early }) => early.cpu),
    2,
  );
  report(
    'a new room: bytes sent',
    median(({ early }) => early.bytes),
    0,
  );
  for (const [what, lateLimit, rematchedLimit] of [
    ['cpu', 4, 4],
    ['bytes', 1.5, 2],
  ] as const) {
    const over = (name: 'late' | 'rematched'): number =>
      median((turn) => turn[name][what] / turn.early[what]);
    report(`near round 5,000, over a new room: ${what}`, over('late'), 2, atMost(lateLimit));
    report(
      `after 2,000 short matches, over a new room: ${what}`,
      over('rematched'),
      2,
      atMost(rematchedLimit),
    );
  }
}

export async function benchOpenRooms(): Promise<void> {
  heading('5,000 rooms in one process');
  const { server, load, tables, memoryBefore, stop } = await rigUp(OPEN_ROOMS);
  for (let start = 0; start < OPEN_ROOMS; start += 50) {
    await load.play(tables.slice(start, start + 50), 1);
  }
  const memory = (await server.ask('memory')) - memoryBefore;
  report('streams held, after a round in each room', load.counts.openStreams, 0, atLeast(10_000));
  report('resident memory a room, in kB', memory / OPEN_ROOMS / 1000, 1, atMost(60));
  await stop();
}
