import Database from 'libsql';
import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { createDatabase } from '../testing/databases.js';
import { serverInMemory } from '../testing/memory.js';
import { postOf, sit } from '../testing/players.js';
import { SELECT_DUE } from './sqlite-table.js';
import { sqliteRooms } from './sqlite.js';

const MINUTE = 60_000;
const FIRST = { version: 1, text: 'x' };

let path;
beforeEach(async () => {
  const database = await createDatabase('sqlite');
  path = database.address;
  onTestFinished(database.remove);
});

function open(file = path) {
  const store = sqliteRooms(file);
  onTestFinished(store.close);
  return store;
}

/** Runs `code` in a process of its own, which has `path`, and then dies as by `kill -9`. */
function crashAfter(code) {
  const script = `const path = process.argv[1]; ${code}; process.kill(process.pid, 'SIGKILL')`;
  const flags = ['--import', 'tsx', '--input-type=module', '--eval', script, path];
  const options = { cwd: import.meta.dirname, encoding: 'utf8', timeout: MINUTE };
  const { signal, stderr } = spawnSync(process.execPath, flags, options);
  expect(signal, stderr).toBe('SIGKILL');
}

const SCHEMA_1 = readFileSync(new URL('fixtures/rooms-1.sql', import.meta.url), 'utf8');
const IDS = Array.from({ length: 20 }, (_, index) => `room-${index}`);
const readAll = (store) => Promise.all(IDS.map((id) => store.read(id)));

test('a file that crashed in WAL mode opens whole, and then needs no other', async () => {
  const rows = IDS.map((id) => `INSERT INTO rooms VALUES ('${id}', 1, 1e15, 'x');`);
  crashAfter(`
    const { default: Database } = await import('libsql');
    new Database(path).exec(\`${SCHEMA_1} ${rows.join('')}\`)`);
  expect(readFileSync(path, 'latin1')).not.toContain('room-');

  expect(await open().write('a', FIRST, MINUTE)).toBe(true);
  copyFileSync(path, `${path}.copy`);
  expect(await readAll(open(`${path}.copy`))).toEqual(IDS.map(() => FIRST));
});

test('two stores wait for another program to close a file in WAL mode, and both start', async () => {
  const other = new Database(path);
  other.exec(`${SCHEMA_1} SELECT * FROM rooms`);
  const stores = [open(), open()];
  await expect(stores[0].read('a')).rejects.toMatchObject({ code: 'SQLITE_BUSY' });
  other.close();
  for (const store of stores) expect(await store.read('a')).toBeNull();
});

test.runIf(process.getBuiltinModule('node:sqlite'))(
  "a host's own copy of SQLite reads the file in the same process, and a crash loses nothing",
  async () => {
    crashAfter(`
      import { DatabaseSync } from 'node:sqlite';
      import { sqliteRooms } from './sqlite.ts';
      const store = sqliteRooms(path);
      for (const id of ${JSON.stringify(IDS)}) {
        await store.write(id, { version: 1, text: 'x' }, Infinity);
        if (id !== 'room-9') continue;
        const own = new DatabaseSync(path);
        own.exec('SELECT * FROM rooms');
        own.close();
      }`);
    expect(await readAll(open())).toEqual(IDS.map(() => FIRST));
  },
);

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

test('the look for due rooms reads an index that holds no idle room', () => {
  open();
  const database = new Database(path);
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

test.each(['new', 'in use'])(
  'a write and a read wait out a short lock on a file that is %s, with the process awake',
  async (kind) => {
    const early = kind === 'in use' && open();
    const other = new Database(path);
    other.exec('BEGIN EXCLUSIVE');
    const store = early || open();
    const calls = Promise.all([store.write('a', FIRST, MINUTE), store.read('b')]);
    // A process that was frozen by the wait would never get to let go.
    for (let turn = 0; turn < 5; turn++) await setImmediate();
    other.exec('COMMIT');
    expect(await calls).toEqual([true, null]);
  },
);

test('a read that gave up on a lock leaves the file free for others', async () => {
  const store = open();
  const other = new Database(path);
  other.exec('BEGIN EXCLUSIVE');
  await expect(store.read('a')).rejects.toMatchObject({ code: 'SQLITE_BUSY' });
  other.exec('COMMIT');
  await store.write('a', FIRST, MINUTE);
  expect(await open().write('b', FIRST, MINUTE)).toBe(true);
});

test('after closing, a copy of the file alone is whole, with the last write', async () => {
  const store = open();
  const write = store.write('a', FIRST, MINUTE);
  await store.close();
  expect(await write).toBe(true);
  copyFileSync(path, `${path}.copy`);
  expect(await open(`${path}.copy`).read('a')).toEqual(FIRST);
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

test.each(['DELETE', 'WAL'])("a host's own rooms in %s mode are refused untouched", (mode) => {
  const own = new Database(path);
  own.exec(`PRAGMA journal_mode = ${mode}; CREATE TABLE rooms (id TEXT PRIMARY KEY, beds INTEGER)`);
  own.close();
  const before = readFileSync(path);
  expect(() => sqliteRooms(path)).toThrow('"rooms" table of another program');
  expect(readFileSync(path)).toEqual(before);
});

test('a path that is empty, missing or in no folder stops the start, and says why', () => {
  for (const none of ['', undefined]) expect(() => sqliteRooms(none)).toThrow('needs the path');
  const lost = `${path}.d/games.db`;
  expect(() => sqliteRooms(lost)).toThrow(`The folder ${dirname(lost)} does not exist.`);
});

test('a file that is no database stops the start, and is left as it was', () => {
  const text = 'Not a database. '.repeat(100);
  writeFileSync(path, text);
  expect(() => sqliteRooms(path)).toThrow('file is not a database');
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test('a damaged file is a fault that will not pass', async () => {
  const store = open();
  await store.write('a', FIRST, MINUTE);
  await store.close();
  writeFileSync(`${path}.copy`, readFileSync(path).fill(0xff, 4096));
  const damaged = open(`${path}.copy`);
  await expect(damaged.read('a')).rejects.toMatchObject({ code: 'server-error' });
  await expect(damaged.write('b', FIRST, MINUTE)).rejects.toMatchObject({ code: 'server-error' });
});
