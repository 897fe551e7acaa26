import Database from 'libsql';
import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { serverInMemory } from '../testing/memory.js';
import { postOf, sit } from '../testing/players.js';
import { databaseForTest, storeForTest } from '../testing/stores.js';
import { openFile } from './sqlite-file.js';
import { SELECT_DUE } from './sqlite-table.js';
import { sqliteRooms } from './sqlite.js';

// The store waits eight seconds for a lock, which these tests need not sit through.
vi.mock('node:timers/promises', async (original) => {
  const timers = await original<typeof import('node:timers/promises')>();
  return { ...timers, setTimeout: () => timers.setImmediate() };
});

const MINUTE = 60_000;
const FIRST = { version: 1, text: 'x' };

let path;
beforeEach(async () => {
  path = (await databaseForTest('sqlite')).address;
});
const open = (file = path) => storeForTest(file);

const SCHEMA_1 = readFileSync(new URL('fixtures/rooms-1.sql', import.meta.url), 'utf8');

test.each(['-journal', '-shm'])('a crashed WAL with no %s opens whole', async (lost) => {
  const sql = `${SCHEMA_1} INSERT INTO rooms VALUES ('crashed', 1, 1e15, 'x')`;
  const crash = `new (require('libsql'))(process.argv[1]).exec(process.argv[2]);
    process.kill(process.pid, 'SIGKILL')`;
  spawnSync(process.execPath, ['--eval', crash, path, sql], { cwd: import.meta.dirname });
  expect(readFileSync(path, 'latin1')).not.toContain('crashed');
  rmSync(path + lost, { force: true });

  expect(await open().write('a', FIRST, MINUTE)).toBe(true);
  copyFileSync(path, `${path}.copy`);
  expect(await open(`${path}.copy`).read('crashed')).toEqual(FIRST);
});

test('two stores wait for another program to close a file in WAL mode, and both start', async () => {
  const other = new Database(path);
  other.exec(`${SCHEMA_1} SELECT * FROM rooms`);
  const stores = [open(), open()];
  await expect(stores[0].read('a')).rejects.toMatchObject({ code: 'SQLITE_BUSY' });
  other.close();
  for (const store of stores) expect(await store.read('a')).toBeNull();
});

test('a file from 1.1.0 opens, plays on, and can hold a due room', async () => {
  const old = new Database(path);
  old.exec(SCHEMA_1);
  const text = readFileSync(new URL('../server/fixtures/room-1.json', import.meta.url), 'utf8');
  old.exec(`INSERT INTO rooms VALUES ('old', 7, ${Date.now() + MINUTE}, '${text}')`);
  old.close();

  const rooms = open();
  const [server, options] = serverInMemory({ rooms });
  onTestFinished(server.close);
  const grace = await sit({ ...options, room: 'old', key: 'grace' });
  await grace.pick('player2', 'rock');
  expect((await server.getState('old')).allRounds).toHaveLength(5);
  await rooms.write('new', { ...FIRST, due: Date.now() + MINUTE / 2 }, 2 * MINUTE);
  expect(await rooms.due(Date.now() + MINUTE)).toEqual(['new']);
});

test('it flushes in full on macOS, and finds due rooms by an index with no idle room', () => {
  const database = openFile(path);
  expect(database.pragma('fullfsync')).toEqual([{ fullfsync: 1 }]);
  const plan = database.prepare(`EXPLAIN QUERY PLAN ${SELECT_DUE}`).all([0]);
  expect(plan.map(({ detail }) => detail).filter((step) => /rooms|TEMP/.test(step))).toEqual([
    'SEARCH rooms USING INDEX rooms_due (due<?)',
  ]);
  expect(database.prepare('PRAGMA index_list(rooms)').all()).toContainEqual(
    expect.objectContaining({ name: 'rooms_due', partial: 1 }),
  );
});

test.each([
  ['writes', 'BEGIN IMMEDIATE'],
  ['reads', 'BEGIN; SELECT * FROM rooms'],
])('while another program %s, a write gets a 503 and reads go on', async (_, begin) => {
  const errors = [];
  const [server, options] = serverInMemory({ rooms: open(), onError: (e) => errors.push(e) });
  onTestFinished(server.close);
  const room = await server.createRoom();
  const other = new Database(path);
  other.exec(begin);

  const join = () => options.fetch(options.server, postOf('ada', { action: 'join', room }));
  expect((await server.getState(room)).rounds).toEqual([]);
  expect((await join()).status).toBe(503);
  // It uses another statement, which must not be left running to block the join's commit.
  await expect(server.createRoom()).rejects.toMatchObject({ code: 'unreachable' });
  expect(errors).toMatchObject([{ cause: { code: 'SQLITE_BUSY' } }]);

  other.exec('COMMIT');
  expect((await join()).status).toBe(200);
});

test('a file that is locked at the start opens later, and giving up leaves it free', async () => {
  const other = new Database(path);
  other.exec('BEGIN EXCLUSIVE');
  const store = open();
  for (const id of ['a', 'b']) {
    await expect(store.read(id)).rejects.toMatchObject({ code: 'SQLITE_BUSY' });
    other.exec('COMMIT');
    expect(await store.write(id, FIRST, MINUTE)).toBe(true);
    other.exec('BEGIN EXCLUSIVE');
  }
});

test('closing waits for the last write, and takes no more', async () => {
  const store = open();
  const write = store.write('a', FIRST, MINUTE);
  await store.close();
  expect(await write).toBe(true);
  await expect(store.write('b', FIRST, MINUTE)).rejects.toThrow('The store is closed.');
});

test.each([
  ['read', (store, id) => store.read(id), { version: 1, text: 'b' }],
  ['look for due rooms', (store, id) => store.due(id === 'a' ? 1 : 2), ['a', 'b']],
  ['first write', (store, id) => store.write(id === 'a' ? 'a' : 'c', FIRST, MINUTE), true],
  ['later write', (store, id) => store.write(id, { version: 2, text: 'y' }, MINUTE), true],
])('a %s that fails leaves nothing behind for the next', async (_, call, answer) => {
  const store = open();
  await store.write('a', { version: 1, text: 'a', due: 1 }, MINUTE);
  await store.write('b', { version: 1, text: 'b', due: 2 }, MINUTE);
  const other = new Database(path);
  other.exec('ALTER TABLE rooms RENAME TO away');
  await expect(call(store, 'a')).rejects.toThrow();
  other.exec('ALTER TABLE away RENAME TO rooms');
  expect(await call(store, 'b')).toEqual(answer);
  expect(await store.read('a')).toEqual({ version: 1, text: 'a' });
});

test('a path that is empty, in no folder or no database stops the start, and says why', () => {
  for (const none of ['', undefined]) expect(() => sqliteRooms(none)).toThrow('needs the path');
  expect(() => sqliteRooms(`${path}.d/games.db`)).toThrow(`The folder ${path}.d does not exist.`);
  const text = 'Not a database. '.repeat(100);
  writeFileSync(path, text);
  expect(() => sqliteRooms(path)).toThrow('file is not a database');
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test('a damaged file is a fault that will not pass', async () => {
  await open().write('a', FIRST, MINUTE);
  writeFileSync(`${path}.copy`, readFileSync(path).fill(0xff, 4096));
  const damaged = open(`${path}.copy`);
  await expect(damaged.read('a')).rejects.toMatchObject({ code: 'server-error' });
  await expect(damaged.write('b', FIRST, MINUTE)).rejects.toMatchObject({ code: 'server-error' });
});
