import { batched } from './batched.js';
import { News } from './postgres-news.js';
import { openTable, type PostgresPool, type Run } from './postgres-table.js';
import type { RoomStore, Write } from './store.js';

export type { PostgresPool };

/** Where in the database the rooms go. */
export interface PostgresOptions {
  /** A table in the schema `roshambo`. The processes of one game server share it, and nothing else may. */
  table: string;
}

/** Keeps rooms in Postgres, for any number of processes. The pool stays yours, and is never ended. */
export function postgresRooms(pool: PostgresPool, options: PostgresOptions): RoomStore {
  if (typeof pool?.query !== 'function') {
    throw new TypeError('postgresRooms needs a pool, such as new pg.Pool({ connectionString }).');
  }
  const name = options?.table;
  if (typeof name !== 'string' || !/^[a-z0-9_]{1,63}$/.test(name)) {
    throw new TypeError(
      "postgresRooms needs a table, such as { table: 'prizes' }: up to 63 of a-z, 0-9 and _.",
    );
  }
  const table = openTable(pool, name);
  let isClosed = false;
  let lastWrite: Promise<boolean> | undefined;
  const run: Run = (...call) =>
    isClosed ? Promise.reject(new Error('The store is closed.')) : table(...call);
  const news = new News(run);

  // The pool replaces an idle connection that is lost, but ends the process if nobody listens.
  const ignore = (): void => {};
  pool.on?.('error', ignore);

  const read = batched(async (ids: string[]) => {
    const rows = await run('read', ids);
    const rooms = new Map(
      rows.map(({ id, version, value }) => [id, { version: Number(version), text: value }]),
    );
    for (const [id, { version }] of rooms) news.note(id, version);
    return ids.map((id) => rooms.get(id) ?? null);
  });

  const write = batched(async (writes: Write[]) => {
    // A statement may change a row only once, so a room's first write is the one that is tried.
    const firsts = new Map<string, Write>();
    for (const each of writes) if (!firsts.has(each.id)) firsts.set(each.id, each);
    const columns = (['id', 'version', 'lifetime', 'text', 'due'] as const).map((field) =>
      [...firsts.values()].map((each) => each[field]),
    );
    const stored = new Set((await run('write', ...columns)).map(({ id }) => firsts.get(id)));
    for (const each of stored) if (each) news.note(each.id, each.version);
    return writes.map((each) => stored.has(each));
  });

  return {
    // Postgres has no NUL in its text, and would refuse every other read in the batch.
    read: async (id) => (id.includes('\0') ? null : read(id)),
    write: (id, room, lifetime) => (lastWrite = write({ id, ...room, lifetime })),
    watch: (listener) => void news.listeners.push(listener),
    due: async (now) => (await run('due', now)).map(({ id }) => id),
    now: async () => Number((await run('now'))[0]?.value),
    async close() {
      await Promise.allSettled([lastWrite]);
      isClosed = true;
      news.listeners.length = 0;
      pool.off?.('error', ignore);
    },
  };
}
