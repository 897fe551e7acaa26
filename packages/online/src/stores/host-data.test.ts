// SQLite beside a host's own programs. Run by `npm run test:servers`.
import HostDatabase from 'better-sqlite3';
import Database from 'libsql';
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { databaseForTest, storeForTest } from '../testing/stores.js';
import { sqliteRooms } from './sqlite.js';

const ROOM = { version: 1, text: 'x' };
const query = (path, sql) => `${execFileSync('sqlite3', [path, sql])}`.trim();

describe.runIf(process.env.WITH_SERVERS)("a host's", () => {
  // Installing does not compile it, which would slow everyone's first start.
  beforeAll(() => {
    const cwd = 'packages/online/node_modules/better-sqlite3';
    const env = { ...process.env, CFLAGS: '-O0' };
    if (spawnSync(process.execPath, ['--eval', 'require("./")()'], { cwd }).status === 0) return;
    execSync('npm run build-release', { cwd, env, stdio: 'pipe' });
  }, 600_000);

  test.each([
    ['users', 'WAL'],
    ['rooms', 'WAL'],
    ['users', 'DELETE'],
    ['rooms', 'DELETE'],
  ])('open file of %s in %s mode is refused untouched, and stays in use', async (table, mode) => {
    const { address, folder } = await databaseForTest('sqlite');
    const host = new HostDatabase(address);
    const insert = `INSERT INTO ${table} VALUES (1)`;
    host.exec(`PRAGMA journal_mode = ${mode}; CREATE TABLE ${table} (id); ${insert}`);
    // Reading the files from this process would drop the host's locks.
    const sums = () => `${execFileSync('cksum', readdirSync(folder), { cwd: folder })}`;
    const before = sums();
    expect(() => sqliteRooms(address)).toThrow("is another program's database");
    expect(sums()).toBe(before);

    // If the host had lost its locks, sqlite3 would delete its WAL on the way out.
    for (const count of ['2', '3']) {
      host.exec(insert);
      expect(query(address, `SELECT count(*) FROM ${table}`)).toBe(count);
    }
    host.close();
  });

  test("file that has our rooms too keeps its mode, and the changelog's command parts them", async () => {
    const { folder } = await databaseForTest('sqlite');
    const [shared, own] = [`${folder}/app.db`, `${folder}/games.db`];
    const host = new HostDatabase(shared);
    host.exec(readFileSync(new URL('fixtures/rooms-1.sql', import.meta.url), 'utf8'));
    host.exec('CREATE TABLE users (id)');
    const [guest, close] = [sqliteRooms(shared), vi.spyOn(Database.prototype, 'close')];
    await guest.write("it's", { ...ROOM, due: 1 }, Infinity);
    await guest.close();
    // libsql would finish closing at some later garbage collection, and delete the host's WAL.
    expect(close).not.toHaveBeenCalled();
    host.exec('INSERT INTO users VALUES (7)');
    expect(query(shared, 'PRAGMA journal_mode; SELECT * FROM users')).toBe('wal\n7');

    execSync(/sqlite3 .*\.dump.*/.exec(readFileSync('CHANGELOG.md', 'utf8'))[0], { cwd: folder });
    expect(query(own, 'SELECT name FROM sqlite_schema WHERE sql NOTNULL')).toBe('rooms\nrooms_due');
    const store = storeForTest(own);
    expect([await store.read("it's"), await store.due(1)]).toEqual([ROOM, ["it's"]]);
    host.close();
  });

  // A small disk needs Linux, and a user who may mount one in a namespace of their own.
  const canMount = spawnSync('unshare', ['-rm', 'true']).status === 0;
  test.runIf(canMount).each([
    [100, 'sweeps', '0'],
    [24, 'cannot sweep', '300'],
  ])('disk with %d KB free takes each write, and %s', async (free, _, left) => {
    const { folder } = await databaseForTest('sqlite');
    const script = `set -e; mount -t tmpfs -o size=4m none "$1"
      node --import tsx ../testing/full-disk-process.ts "$1" ${free}
      sqlite3 "$1/games.db" "SELECT count(*) FROM rooms WHERE id != 'live'"`;
    const flags = ['-rm', 'sh', '-c', script, 'sh', folder];
    expect(`${execFileSync('unshare', flags, { cwd: import.meta.dirname })}`.trim()).toBe(left);
  });
});
