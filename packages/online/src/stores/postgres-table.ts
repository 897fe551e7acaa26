import { fieldOf } from '@roshambo/core/internal';
import { RoomError } from '../error.js';
import { within } from '../server/live/timeout.js';

/** What the store uses of a `pg.Pool`. */
export interface PostgresPool {
  /** Runs one statement. */
  query(query: { text: string; values: unknown[] }): Promise<{ rows: unknown[] }>;
  /** Listens for the loss of an idle connection. */
  on?(event: 'error', listener: () => void): unknown;
  /** Stops listening. */
  off?(event: 'error', listener: () => void): unknown;
}

/** Less than a page waits for an answer. */
const ANSWER_MS = 5000;
const NOW = "date_part('epoch', now()) * 1000";

type Statement = 'create' | 'read' | 'write' | 'changed' | 'due' | 'now';

/** Times are in milliseconds. Every answer is text, which a host's type parsers leave alone. */
const statementsFor = (table: string): Record<Statement, string> => ({
  // The schema is looked for first, since even IF NOT EXISTS needs the right to make one.
  create: `DO $$ BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('roshambo'));
    IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = 'roshambo') THEN
      CREATE SCHEMA IF NOT EXISTS roshambo;
    END IF;
    CREATE TABLE ${table} (
      id text PRIMARY KEY, version integer NOT NULL, expires float8 NOT NULL, room text NOT NULL, due float8);
    CREATE INDEX ON ${table} (expires);
    CREATE INDEX ON ${table} (due) WHERE due IS NOT NULL;
    EXCEPTION WHEN duplicate_table THEN NULL;
  END $$`,
  read: `SELECT id, version::text, room AS value FROM ${table} WHERE id = ANY($1) AND expires > ${NOW}`,
  // In order of id, so that two processes cannot each hold a row that the other waits for.
  write: `INSERT INTO ${table} AS stored (id, version, expires, room, due)
    SELECT id, version, ${NOW} + lifetime, room, due
    FROM unnest($1::text[], $2::integer[], $3::float8[], $4::text[], $5::float8[])
      AS given (id, version, lifetime, room, due)
    WHERE version = 1 OR (SELECT expires FROM ${table} WHERE id = given.id) > ${NOW}
    ORDER BY id
    ON CONFLICT (id) DO UPDATE
    SET version = excluded.version, expires = excluded.expires, room = excluded.room, due = excluded.due
    WHERE excluded.version = CASE WHEN stored.expires > ${NOW} THEN stored.version + 1 ELSE 1 END
    RETURNING id`,
  changed: `SELECT id, stored.version::text FROM ${table} AS stored
    JOIN unnest($1::text[], $2::integer[]) AS known (id, version) USING (id)
    WHERE stored.version <> known.version`,
  // Deleting expired rooms along with this saves keeping a timer.
  due: `WITH deleted AS (DELETE FROM ${table} WHERE id = ANY(ARRAY(
      SELECT id FROM ${table} WHERE expires <= ${NOW} ORDER BY expires LIMIT 1000 FOR UPDATE SKIP LOCKED)))
    SELECT id FROM ${table} WHERE due <= $1 AND expires > ${NOW} ORDER BY due`,
  now: `SELECT (${NOW})::text AS value`,
});

/** Runs a statement by its name. A row has only those fields that the statement selects. */
export type Run = (
  statement: Statement,
  ...values: unknown[]
) => Promise<{ id: string; version: string; value: string }[]>;

/** The faults that waiting will not mend, by Postgres's code, and what to tell the host. */
const LASTING: Record<string, string> = {
  '28000': 'Postgres refuses this role.',
  '28P01': 'The password for Postgres is wrong.',
  '3D000': 'Postgres has no database with that name.',
  '42501': 'The Postgres role may not make or use its table in the schema roshambo.',
  '42703': 'The Postgres table holds something other than rooms.',
};
const NO_TABLE = ['3F000', '42P01'];

/** The table is made when a statement finds it missing, so a new process pays nothing to start. */
export function openTable(pool: PostgresPool, name: string): Run {
  const statements = statementsFor(`roshambo."${name}"`);

  const run: Run = async (statement, ...values) => {
    // `query_timeout` makes the pool drop a dead connection, but does not cover the wait for one.
    const query = { text: statements[statement], values, query_timeout: ANSWER_MS };
    try {
      const { rows } = await within(ANSWER_MS, 'Postgres', () => pool.query(query));
      return rows as Awaited<ReturnType<Run>>;
    } catch (cause) {
      const message = LASTING[`${fieldOf(cause, 'code')}`];
      throw message ? new RoomError('server-error', message, { cause }) : cause;
    }
  };

  return (...call) =>
    run(...call).catch(async (error) => {
      if (!NO_TABLE.includes(error.code)) throw error;
      await run('create');
      return run(...call);
    });
}
