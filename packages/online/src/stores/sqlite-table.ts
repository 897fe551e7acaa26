import Database from 'libsql';
import { RoomError } from '../error.js';
import type { StoredRoom } from './store.js';

/** A room to store, and for how many milliseconds. */
export interface Write extends StoredRoom {
  id: string;
  lifetime: number;
}

/** The table of rooms. Each call throws at once if it needs a lock that another program holds. */
export interface Table {
  read(ids: string[]): (StoredRoom | null)[];
  /** Makes the writes in one transaction, and says which went through. */
  write(writes: Write[]): boolean[];
  due(now: number): string[];
  close(): void;
}

const SIZE_STEP = 256;
const SWEEP_EVERY_MS = 3_600_000;

export const SELECT_DUE = 'SELECT id FROM rooms WHERE due <= ?1 AND expires > ?1 ORDER BY due';

/** `BEGIN` alone takes no lock. */
const TO_READ = 'BEGIN; PRAGMA schema_version';
const TO_WRITE = 'BEGIN EXCLUSIVE';

function inTransaction<Result>(
  database: Database.Database,
  begin: string,
  work: () => Result,
): Result {
  try {
    // The lock comes first: libsql leaves a statement that met one running, which keeps the file locked.
    database.exec(begin);
    const result = work();
    database.exec('COMMIT');
    return result;
  } finally {
    // After some errors, such as a full disk, SQLite has rolled back already.
    if (database.inTransaction) database.exec('ROLLBACK');
  }
}

/** It prepares no statement, since libsql cannot close a file that has one. */
function migrate(database: Database.Database): void {
  function has(columns: string): boolean {
    try {
      database.exec(`SELECT ${columns} FROM rooms LIMIT 0`);
      return true;
    } catch (error) {
      if (/no such (table|column)/.test(`${error}`)) return false;
      throw error;
    }
  }

  if (has('*') && !has('id, version, expires, room')) {
    throw new RoomError('server-error', 'The SQLite file has a "rooms" table of another program.');
  }
  // Deleting the journal is what commits, and only EXTRA waits for the disk to have done that.
  database.exec('PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA');
  if (has('due')) return;
  inTransaction(database, TO_WRITE, () => {
    // Another process may have got the lock first.
    if (has('due')) return;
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

/** Opens a file, and brings it up to date if it is new or old. */
export function openTable(path: string): Table {
  const database = new Database(path);
  try {
    migrate(database);
  } catch (error) {
    // Leaving WAL mode needs the file to itself, so two that kept it open would wait for ever.
    database.close();
    throw error;
  }

  const select = database
    .prepare('SELECT version, room FROM rooms WHERE id = ? AND expires > ?')
    .raw();
  const selectDue = database.prepare(SELECT_DUE).pluck();
  const insert = database.prepare(`
    INSERT INTO rooms VALUES (?1, ?2, ?3, ?4, ?5)
    ON CONFLICT DO UPDATE SET version = ?2, expires = ?3, room = ?4, due = ?5 WHERE expires <= ?6`);
  const update = database.prepare(`
    UPDATE rooms SET version = ?2, expires = ?3, room = ?4, due = ?5
    WHERE id = ?1 AND version = ?2 - 1 AND expires > ?6`);
  const sweep = database.prepare('DELETE FROM rooms WHERE expires <= ?');
  let nextSweep = 0;

  function find(id: string): StoredRoom | null {
    // Not `get`: unlike `all` and `run`, it does not reset a statement that failed, which then
    // ignores its new values and answers with the room that was asked for before.
    const [row] = select.all([id, Date.now()]) as [number, string][];
    return row ? { version: row[0], text: row[1].trimEnd() } : null;
  }

  function put({ id, version, text, due, lifetime }: Write, now: number): boolean {
    // If a row keeps its size, SQLite rewrites only those of its pages that changed.
    const padded = text.padEnd(Math.ceil(text.length / SIZE_STEP) * SIZE_STEP);
    const values = [id, version, now + lifetime, padded, due ?? null, now];
    return (version === 1 ? insert : update).run(values).changes > 0;
  }

  return {
    read: (ids) => inTransaction(database, TO_READ, () => ids.map(find)),
    write: (writes) =>
      inTransaction(database, TO_WRITE, () => {
        const now = Date.now();
        // Deleting expired rooms along with a write saves keeping a timer.
        if (now >= nextSweep) {
          sweep.run([now]);
          nextSweep = now + SWEEP_EVERY_MS;
        }
        return writes.map((write) => put(write, now));
      }),
    due: (now) => inTransaction(database, TO_READ, () => selectDue.all([now]) as string[]),
    close: () => database.close(),
  };
}
