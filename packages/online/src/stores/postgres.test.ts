import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createDatabase, KINDS } from '../testing/databases.js';
import { postgresRooms } from './postgres.js';

const FIRST = { version: 1, text: 'x' };

test.each([undefined, '', 'a"; DROP TABLE users; --', 'public.users', '$$', 'a'.repeat(64), ['a']])(
  'refuses the table %j',
  (table) => expect(() => postgresRooms({ query: vi.fn() }, { table })).toThrow('needs a table'),
);

test('asks about a room for a minute after its last use, and then no more', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const query = vi.fn(async () => ({ rows: [{ id: 'a', version: '2', value: 'x' }] }));
  const store = postgresRooms({ query }, { table: 'rooms' });
  store.watch(() => {});
  expect(vi.getTimerCount()).toBe(0);
  await store.read('a');
  await vi.advanceTimersByTimeAsync(59_000);
  expect(vi.getTimerCount()).toBe(1);
  await vi.advanceTimersByTimeAsync(2000);
  expect(vi.getTimerCount()).toBe(0);
});

describe.runIf(KINDS.includes('postgres'))('Postgres', () => {
  let database;
  beforeAll(async () => void (database = await createDatabase('postgres')));
  afterAll(() => database.remove());

  function open(table, settings = {}, role = 'postgres') {
    const connectionString = database.address.replace('postgres@', `${role}@`);
    const pool = new pg.Pool({ connectionString, ...settings });
    onTestFinished(() => pool.end());
    return { pool, store: postgresRooms(pool, { table }) };
  }

  test('many may make the schema and their tables at once, and each table is apart', async () => {
    const tables = ['user', 'select', 'user', 'select', 'user', 'select'].map((name) => open(name));
    for (let turn = 0; turn < 10; turn++) {
      const writes = tables.map(({ store }) => store.write('a', FIRST, 60_000));
      expect((await Promise.all(writes)).filter(Boolean)).toHaveLength(2);
      await tables[0].pool.query('DROP SCHEMA roshambo CASCADE');
    }
  });

  test('says when its role may not make the table, and needs no such right once it is made', async () => {
    const admin = open('granted');
    await admin.pool.query('CREATE ROLE app LOGIN');
    const { store } = open('granted', {}, 'app');
    const refusal = { code: 'server-error', message: expect.stringContaining('schema roshambo') };
    await expect(store.read('a')).rejects.toMatchObject(refusal);

    await admin.store.read('a');
    const manual = readFileSync('docs/postgres.md', 'utf8');
    await admin.pool.query(manual.match(/^GRANT[^`]+/m)[0].replace('game', 'granted'));
    expect([await store.write('a', FIRST, 60_000), await store.due(1)]).toEqual([true, []]);
    await admin.pool.query('GRANT CREATE ON SCHEMA roshambo TO app');
    expect(await open('own', {}, 'app').store.read('a')).toBeNull();
  });

  test("opens the first format despite a host's type parsers, and deletes what has expired", async () => {
    const getTypeParser = (type) => (type === pg.types.builtins.TEXT ? String : () => 'parsed');
    const { pool, store } = open('released', { types: { getTypeParser } });
    await pool.query(readFileSync(new URL('fixtures/postgres-1.sql', import.meta.url), 'utf8'));
    expect(await store.read('kept')).toEqual({ version: 7, text: '{"name":"Zoë"}' });
    expect(await store.due(1700000000000)).toEqual(['kept']);
    expect(await store.write('kept', { version: 8, text: '{}' }, 60_000)).toBe(true);
    expect(await store.now()).toBeCloseTo(Date.now(), -4);
    await store.close();
    expect((await pool.query('SELECT id FROM roshambo.released')).rows).toEqual([{ id: 'kept' }]);
  });

  test('two stores that write the same rooms in opposite orders do not deadlock', async () => {
    const ids = Array.from({ length: 1000 }, (_, index) => `${index}`);
    const [one, other] = [open('crossed').store, open('crossed').store];
    for (let version = 1; version <= 10; version++) {
      const writeTo = (store) => (id) => store.write(id, { version, text: 'x' }, 60_000);
      const writes = [...ids.map(writeTo(one)), ...ids.toReversed().map(writeTo(other))];
      expect((await Promise.all(writes)).filter(Boolean)).toHaveLength(ids.length);
    }
  });

  test('gives up a connection that has gone silent', async () => {
    const { pool, store } = open('silent', { max: 1 });
    const [{ pid }] = (await pool.query('SELECT pg_backend_pid() AS pid')).rows;
    process.kill(pid, 'SIGSTOP');
    onTestFinished(() => void process.kill(pid, 'SIGCONT'));
    await expect(store.read('a')).rejects.toThrow(/over 5 seconds|timeout/);
    await sleep(100);
    expect(await store.read('a')).toBeNull();
  });
});
