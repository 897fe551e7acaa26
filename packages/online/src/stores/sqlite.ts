import { fieldOf } from '@roshambo/core/internal';
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { RoomError } from '../error.js';
import { batched } from './batched.js';
import { openTable, type Table } from './sqlite-table.js';
import type { RoomStore, Write } from './store.js';

/** Eight seconds in all: long enough for a backup, and less than a page waits for an answer. */
const LOCK_TRIES = 400;
const LOCK_RETRY_MS = 20;

const isLocked = (error: unknown): boolean => /^SQLITE_BUSY/.test(`${fieldOf(error, 'code')}`);
const isLasting = (error: unknown): boolean =>
  /^SQLITE_(CORRUPT|NOTADB|READONLY)/.test(`${fieldOf(error, 'code')}`);

/** Keeps rooms in a SQLite file of their own, for one process. It needs the `libsql` package. */
export function sqliteRooms(path: string): RoomStore {
  if (!path) throw new TypeError('sqliteRooms needs the path of a file, such as "games.db".');
  const listeners: Parameters<RoomStore['watch']>[0][] = [];
  let table: Table | undefined;
  let isClosed = false;

  // A file that is not ours stops the start. One that is locked is opened when it is next used.
  try {
    table = openTable(path);
  } catch (cause) {
    const folder = dirname(resolve(path));
    if (!existsSync(folder)) throw new Error(`The folder ${folder} does not exist.`, { cause });
    if (!isLocked(cause)) throw cause;
  }

  /** Waits for a lock. SQLite's own `busy_timeout` would freeze the whole process. */
  async function withTable<Result>(work: (table: Table) => Result): Promise<Result> {
    for (let tries = 1; ; tries++) {
      if (isClosed) throw new Error('The store is closed.');
      try {
        return work((table ??= openTable(path)));
      } catch (cause) {
        if (isLasting(cause)) {
          throw new RoomError('server-error', 'The SQLite file is damaged or read-only.', {
            cause,
          });
        }
        if (!isLocked(cause) || tries === LOCK_TRIES) throw cause;
      }
      await setTimeout(LOCK_RETRY_MS);
    }
  }

  const read = batched((ids: string[]) => withTable((rooms) => rooms.read(ids)));
  const write = batched((writes: Write[]) => withTable((rooms) => rooms.write(writes)));
  let lastWrite: Promise<boolean> | undefined;

  return {
    read,
    async write(id, room, lifetime) {
      lastWrite = write({ id, ...room, lifetime });
      const isStored = await lastWrite;
      if (isStored) for (const listener of listeners) listener(id, room.version);
      return isStored;
    },
    watch: (listener) => void listeners.push(listener),
    due: (now) => withTable((rooms) => rooms.due(now)),
    async close() {
      await Promise.allSettled([lastWrite]);
      isClosed = true;
      table?.close();
    },
  };
}
