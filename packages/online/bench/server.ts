import { createGameServer } from '@roshambo/online/server';
import { sqliteRooms } from '@roshambo/online/sqlite';
import { atLeast, atMost, heading, percentile, report } from '../../core/bench/report.js';
import { createDatabase } from '../src/testing/databases.js';
import { startLoad, type Load, type Table } from './load.js';

const GAMES = 200;
const WARM_UP = 30;
const ROUNDS = 10;
const TURNS = 7;
const OPEN_ROOMS = 5000;

interface Cost {
  cpu: number;
  bytes: number;
}

/** Stores rooms that have both players, and have had `played` rounds. */
async function seed(database: string, count: number, played: number): Promise<Table[]> {
  const rooms = sqliteRooms(database);
  const server = createGameServer({ rooms });
  const tables: Table[] = [];
  while (tables.length < count) {
    const room = await server.createRoom({ players: ['player1', 'player2'] });
    const stored = JSON.parse((await rooms.read(room))?.text ?? '');
    Object.assign(stored.save, { matches: [[null, played]], rounds: '01'.repeat(played) });
    await rooms.write(room, { version: 2, text: JSON.stringify(stored) }, 3_600_000);
    tables.push({ room, played });
  }
  await server.close();
  return tables;
}

interface Rig {
  load: Load;
  tables: Table[];
  memoryBefore: number;
  stop(): Promise<void>;
}

/** A server of its own, with every table's streams open. */
async function rigUp(kind: 'baseline' | 'sqlite', count: number, played: number): Promise<Rig> {
  const database = await createDatabase('sqlite');
  const tables = await seed(database.address, count, played);
  const load = await startLoad(kind === 'sqlite' ? database.address : undefined);
  const memoryBefore = await load.measure('memory');
  for (const table of tables) await load.listen(table);
  const stop = (): Promise<void> => {
    load.stop();
    return database.remove();
  };
  return { load, tables, memoryBefore, stop };
}

/** The server's CPU and the bytes that it sends for one round. */
async function costOfRound({ load, tables }: Rig): Promise<Cost> {
  const before = { cpu: await load.measure('cpu'), bytes: load.counts.bytes };
  await load.play(tables, ROUNDS);
  return {
    cpu: ((await load.measure('cpu')) - before.cpu) / (GAMES * ROUNDS),
    bytes: (load.counts.bytes - before.bytes) / (GAMES * ROUNDS),
  };
}

async function benchRounds(): Promise<void> {
  const baseline = await rigUp('baseline', GAMES, 0);
  const early = await rigUp('sqlite', GAMES, 0);
  const late = await rigUp('sqlite', GAMES, 4950);
  const rigs = [baseline, early, late];
  for (const { load, tables } of rigs) await load.play(tables, WARM_UP);
  // They take turns, so that a slow spell of the machine's falls on all three.
  const turns: Record<'baseline' | 'early' | 'late', Cost>[] = [];
  while (turns.length < TURNS) {
    turns.push({
      baseline: await costOfRound(baseline),
      early: await costOfRound(early),
      late: await costOfRound(late),
    });
  }
  for (const rig of rigs) await rig.stop();

  const median = (figure: (turn: (typeof turns)[number]) => number): number =>
    percentile(turns.map(figure), 0.5);
  for (const name of ['baseline', 'early', 'late'] as const) {
    report(
      `${name}: CPU a round, in ms`,
      median((turn) => turn[name].cpu),
      2,
    );
    report(
      `${name}: bytes a round`,
      median((turn) => turn[name].bytes),
      0,
    );
  }
  report(
    'CPU, early over the baseline',
    median((turn) => turn.early.cpu / turn.baseline.cpu),
    2,
    atMost(2.5),
  );
  for (const what of ['cpu', 'bytes'] as const) {
    report(
      `${what}, late over early`,
      median((turn) => turn.late[what] / turn.early[what]),
      2,
      atMost(1.5),
    );
  }
}

async function benchOpenRooms(): Promise<void> {
  const { load, tables, memoryBefore, stop } = await rigUp('sqlite', OPEN_ROOMS, 0);
  for (let start = 0; start < OPEN_ROOMS; start += 50) {
    await load.play(tables.slice(start, start + 50), 1);
  }
  const memory = (await load.measure('memory')) - memoryBefore;
  report('streams held, after a round in each room', load.counts.openStreams, 0, atLeast(10_000));
  report('resident memory a room, in kB (aim: under 60)', memory / OPEN_ROOMS / 1000, 1);
  await stop();
}

export async function benchServer(): Promise<void> {
  heading(`The server on SQLite, ${GAMES} games at once, near round 50 (early) and 5,000 (late)`);
  await benchRounds();
  await benchOpenRooms();
}
