// The manual's commands, from its own text. Run by `npm run test:servers`.
import { execSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, renameSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { databaseForTest, storeForTest } from '../testing/stores.js';

const MINUTE = 60_000;
const manual = ['sqlite', 'redis'].map((page) => readFileSync(`docs/${page}.md`, 'utf8')).join('');
const blocks = [...manual.matchAll(/^```\w*\n(.*?)^```/gms)].map(([, code]) => code);
const blockWith = (words) => blocks.find((code) => code.includes(words));

function shell(code, { folder, address }) {
  const env = { ...process.env, ADMIN_URL: address };
  return `${execSync(code, { cwd: folder, env, stdio: 'pipe', timeout: MINUTE })}`;
}

/** Backs up two versions of a room, and is cut short at the third. Returns the second. */
async function backUp(code, database, store) {
  const rooms = [1, 2, 3].map((version) => ({ version, text: randomBytes(9000).toString('hex') }));
  for (const room of rooms) {
    await store.write('a', { ...room, due: 1 }, 10 * MINUTE);
    if (room.version < 3) shell(code, database);
    else expect(() => shell(`ulimit -f 8; ${code}`, database)).toThrow();
  }
  return rooms[1];
}

describe.runIf(process.env.WITH_SERVERS)('as the manual says', () => {
  test('SQLite is restored from the last backup that was finished', async () => {
    const database = await databaseForTest('sqlite');
    const store = storeForTest(`${database.folder}/games.db`);
    const room = await backUp(blockWith('VACUUM INTO'), database, store);
    const restored = storeForTest(`${database.folder}/backup.db`);
    expect([await restored.read('a'), await restored.due(1)]).toEqual([room, ['a']]);
  });

  test('a write waits for a backup that takes three seconds', async () => {
    const { address } = await databaseForTest('sqlite');
    const store = storeForTest(address);
    const slowRead = ['BEGIN', 'SELECT * FROM rooms', '.shell echo reading; sleep 3'];
    await once(spawn('sqlite3', ['-readonly', address, ...slowRead]).stdout, 'data');
    expect(await store.write('a', { version: 1, text: 'x' }, MINUTE)).toBe(true);
  });

  test('Redis is restored likewise, then gains its append-only file and loses nothing', async () => {
    const old = await databaseForTest('redis', { 'repl-diskless-sync-delay': 0 });
    shell('redis-cli -u "$ADMIN_URL" SET host data', old);
    const room = await backUp(blockWith('--rdb'), old, storeForTest(old.address));

    // It writes slowly, so that a restart which did not wait would come too soon.
    const fresh = await databaseForTest('redis', { appendonly: 'no', 'rdb-key-save-delay': 5e5 });
    await fresh.kill();
    renameSync(`${old.folder}/backup.rdb`, `${fresh.folder}/dump.rdb`);
    await fresh.start();
    expect(shell(blockWith('CONFIG SET'), fresh)).toBe('OK\nReady\n');
    await fresh.kill();

    const lines = blockWith('appendfsync').trim().split('\n');
    const settings = Object.fromEntries(lines.map((line) => line.split(' ')));
    const restarted = await databaseForTest('redis', { ...settings, dir: fresh.folder });
    const store = storeForTest(restarted.address);
    expect([await store.read('a'), await store.due(1)]).toEqual([room, ['a']]);
    expect(shell('redis-cli -u "$ADMIN_URL" GET host', restarted)).toBe('data\n');
  });
});
