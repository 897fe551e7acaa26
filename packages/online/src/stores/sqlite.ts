import Database from 'libsql';
import { setImmediate } from 'node:timers/promises';
import type { RoomStore, StoredRoom } from './store.js';

interface Write extends StoredRoom {
  id: string;
  lifetime: number;
}

const SIZE_STEP = 256;
const SWEEP_EVERY_MS = 3_600_000;

/** Keeps rooms in a SQLite file, for one process. It needs the `libsql` package. */
export function sqliteRooms(path: string): RoomStore {
  const database = new Database(path);
  // A commit then reaches the operating system, and outlives the process, without waiting for a disk.
  database.exec(`
    PRAGMA busy_timeout = 5000;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS rooms (
      id TEXT PRIMARY KEY,
      version INTEGER NOT NULL,
      expires INTEGER NOT NULL,
      room TEXT NOT NULL
    )`);
  const select = database
    .prepare('SELECT version, room FROM rooms WHERE id = ? AND expires > ?')
    .raw();
  const insert = database.prepare('INSERT OR IGNORE INTO rooms VALUES (?1, ?2, ?3, ?4)');
  const update = database.prepare(
    'UPDATE rooms SET version = ?2, expires = ?3, room = ?4 WHERE id = ?1 AND version = ?2 - 1 AND expires > ?5',
  );
  const sweep = database.prepare('DELETE FROM rooms WHERE expires <= ?');
  const listeners: Parameters<RoomStore['watch']>[0][] = [];
  let nextSweep = 0;

  /** The time, after deleting expired rooms if that is due. It saves keeping a timer. */
  function now(): number {
    const time = Date.now();
    if (time >= nextSweep) {
      sweep.run([time]);
      nextSweep = time + SWEEP_EVERY_MS;
    }
    return time;
  }

  function put({ id, version, text, lifetime }: Write): boolean {
    const time = now();
    // If a row keeps its size, SQLite rewrites only those of its pages that changed.
    const padded = text.padEnd(Math.ceil(text.length / SIZE_STEP) * SIZE_STEP);
    const row = [id, version, time + lifetime, padded];
    return (version === 1 ? insert.run(row) : update.run([...row, time])).changes > 0;
  }

  const putAll = database.transaction((writes: Write[]) => writes.map(put));
  const waiting: Write[] = [];
  let commit: Promise<boolean[]>;

  return {
    async read(id) {
      const row = select.get([id, now()]) as [number, string] | undefined;
      return row ? { version: row[0], text: row[1].trimEnd() } : null;
    },
    async write(id, room, lifetime) {
      // The writes of one turn of the event loop share a commit, which is most of their cost.
      if (!waiting.length) commit = setImmediate().then(() => putAll(waiting.splice(0)));
      const index = waiting.push({ id, ...room, lifetime }) - 1;
      const isStored = !!(await commit)[index];
      if (isStored) for (const listener of listeners) listener(id, room.version);
      return isStored;
    },
    watch: (listener) => void listeners.push(listener),
    close: async () => void database.close(),
  };
}
