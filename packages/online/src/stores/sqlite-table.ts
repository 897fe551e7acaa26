import type Database from 'libsql';
import type { StoredRoom } from './store.js';

/** A room to store, and for how many milliseconds. */
export interface Write extends StoredRoom {
  id: string;
  lifetime: number;
}

/** A room in the list of due ones, which is in order of time and then of row. */
export interface DueRoom {
  id: string;
  due: number;
  rowid: number;
}

/** The table of rooms. Each call throws at once if it needs a lock that another program holds. */
export interface Table {
  read(id: string): StoredRoom | null;
  /** Makes the writes in one transaction, and says which went through. */
  write(writes: Write[]): boolean[];
  /** A page of the rooms that are due: the first, or the one that follows `after`. */
  due(now: number, after?: DueRoom): DueRoom[];
}

const SIZE_STEP = 256;
const SWEEP_EVERY_MS = 3_600_000;

export const DUE_PAGE = 1000;

/** In two halves, so that the index leads straight to a row among many that are due at one time. */
export const SELECT_DUE = `
  SELECT id, due, rowid FROM rooms WHERE due = ?2 AND rowid > ?3 AND expires > ?1
  UNION ALL
  SELECT id, due, rowid FROM rooms WHERE due > ?2 AND due <= ?1 AND expires > ?1
  ORDER BY due, rowid LIMIT ${DUE_PAGE}`;

function inTransaction<Result>(database: Database.Database, work: () => Result): Result {
  // The lock comes first: libsql leaves a statement that met a lock running, and no commit passes it.
  database.exec('BEGIN IMMEDIATE');
  try {
    const result = work();
    database.exec('COMMIT');
    return result;
  } finally {
    // After some errors, such as a full disk, SQLite has rolled back already.
    if (database.inTransaction) database.exec('ROLLBACK');
  }
}

/** Brings a new file, or one from 1.1.0, up to date. */
function migrate(database: Database.Database): void {
  const isCurrent = (): boolean =>
    database.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'rooms_due'").all().length > 0;
  if (isCurrent()) return;
  inTransaction(database, () => {
    // Another process may have got the lock first.
    if (isCurrent()) return;
    database.exec(`
      CREATE TABLE IF NOT EXISTS rooms (
        id TEXT PRIMARY KEY,
        version INTEGER NOT NULL,
        expires INTEGER NOT NULL,
        room TEXT NOT NULL
      );
      ALTER TABLE rooms ADD COLUMN due INTEGER;
      CREATE INDEX rooms_due ON rooms (due) WHERE due IS NOT NULL`);
  });
}

export function openTable(database: Database.Database): Table {
  // A commit then reaches the operating system, and outlives the process, without waiting for a disk.
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
  migrate(database);
  const select = database
    .prepare('SELECT version, room FROM rooms WHERE id = ? AND expires > ?')
    .raw();
  const selectDue = database.prepare(SELECT_DUE);
  const insert = database.prepare(`
    INSERT INTO rooms VALUES (?1, ?2, ?3, ?4, ?5)
    ON CONFLICT DO UPDATE SET version = ?2, expires = ?3, room = ?4, due = ?5 WHERE expires <= ?6`);
  const update = database.prepare(`
    UPDATE rooms SET version = ?2, expires = ?3, room = ?4, due = ?5
    WHERE id = ?1 AND version = ?2 - 1 AND expires > ?6`);
  const sweep = database.prepare('DELETE FROM rooms WHERE expires <= ?');
  let nextSweep = 0;

  function put({ id, version, text, due, lifetime }: Write, now: number): boolean {
    // If a row keeps its size, SQLite rewrites only those of its pages that changed.
    const padded = text.padEnd(Math.ceil(text.length / SIZE_STEP) * SIZE_STEP);
    const values = [id, version, now + lifetime, padded, due ?? null, now];
    return (version === 1 ? insert : update).run(values).changes > 0;
  }

  return {
    read(id) {
      // Not `get`: unlike `all` and `run`, it does not reset a statement that failed, which then
      // ignores its new values and answers with the room that was asked for before.
      const [row] = select.all([id, Date.now()]) as [number, string][];
      return row ? { version: row[0], text: row[1].trimEnd() } : null;
    },
    write: (writes) =>
      inTransaction(database, () => {
        const now = Date.now();
        // Deleting expired rooms along with a write saves keeping a timer.
        if (now >= nextSweep) {
          sweep.run([now]);
          nextSweep = now + SWEEP_EVERY_MS;
        }
        return writes.map((write) => put(write, now));
      }),
    due: (now, after) =>
      selectDue.all([now, after?.due ?? -Infinity, after?.rowid ?? 0]) as DueRoom[],
  };
}
