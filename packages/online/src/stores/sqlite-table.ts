import { closeFile, inTransaction, openFile, TO_READ, TO_WRITE } from './sqlite-file.js';
import type { StoredRoom, Write } from './store.js';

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
/** A deletion needs free disk for its journal, so each write deletes this many rooms at most. */
const SWEEP_STEP = 10;

export const SELECT_DUE = 'SELECT id FROM rooms WHERE due <= ?1 AND expires > ?1 ORDER BY due';

export function openTable(path: string): Table {
  const database = openFile(path);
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
  const selectExpired = database.prepare('SELECT id FROM rooms WHERE expires <= ?').pluck();
  const remove = database.prepare('DELETE FROM rooms WHERE id = ? AND expires <= ?');
  let expired: string[] = [];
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

  /** Deleting expired rooms along with a write saves keeping a timer. */
  function sweep(now: number): void {
    if (now >= nextSweep) {
      expired = inTransaction(database, TO_READ, () => selectExpired.all([now]) as string[]);
      nextSweep = now + SWEEP_EVERY_MS;
    }
    if (!expired.length) return;
    try {
      inTransaction(database, TO_WRITE, () => {
        for (const id of expired.splice(-SWEEP_STEP)) remove.run([id, now]);
      });
    } catch {
      // These wait for the next sweep. The write may still fit, and reports the fault if not.
    }
  }

  return {
    read: (ids) => inTransaction(database, TO_READ, () => ids.map(find)),
    write(writes) {
      const now = Date.now();
      sweep(now);
      return inTransaction(database, TO_WRITE, () => writes.map((write) => put(write, now)));
    },
    due: (now) => inTransaction(database, TO_READ, () => selectDue.all([now]) as string[]),
    close: () => closeFile(database),
  };
}
