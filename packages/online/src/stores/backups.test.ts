// The manual's commands for a backup, from its own text.
import { execSync, spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, renameSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { createDatabase, KINDS, openStore } from '../testing/databases.js';
import { until } from '../testing/players.js';

const MINUTE = 60_000;
const manual = readFileSync('docs/stores.md', 'utf8');
const blocks = [...manual.matchAll(/^```sh\n(.*?)^```/gms)].map(([, code]) => code);
const blockWith = (words) => blocks.find((code) => code.includes(words));
const hasSqlite3 = !spawnSync('sqlite3', ['--version']).error;

async function start(kind, settings?) {
  const database = await createDatabase(kind, settings);
  onTestFinished(database.remove);
  return database;
}

function open(address) {
  const store = openStore(address);
  onTestFinished(store.close);
  return store;
}

const shell = (code, cwd, env = {}) =>
  `${execSync(code, { cwd, env: { ...process.env, ...env }, stdio: 'pipe', timeout: MINUTE })}`;

test.runIf(hasSqlite3)('each backup of a SQLite file in use replaces the last', async () => {
  const { folder } = await start('sqlite');
  const store = open(`${folder}/games.db`);
  for (const version of [1, 2]) {
    await store.write('a', { version, text: 'x', due: 1 }, MINUTE);
    shell(blockWith('VACUUM INTO'), folder);
    copyFileSync(`${folder}/backup.db`, `${folder}/restored-${version}.db`);
    const restored = open(`${folder}/restored-${version}.db`);
    expect(await restored.read('a')).toEqual({ version, text: 'x' });
    expect(await restored.due(1)).toEqual(['a']);
  }
});

test.runIf(KINDS.includes('redis'))('a backup of Redis restores rooms, for good', async () => {
  const settings = { requirepass: 'secret', 'repl-diskless-sync-delay': 0 };
  const adminOf = ({ address }) => address.replace('//', '//default:secret@');
  const old = await start('redis', settings);
  const room = { version: 1, text: 'x' };
  await open(adminOf(old)).write('a', { ...room, due: 1 }, 10 * MINUTE);
  shell(blockWith('--rdb'), old.folder, { ADMIN_URL: adminOf(old) });

  const fresh = await start('redis', { ...settings, appendonly: 'no', save: '' });
  await fresh.kill();
  renameSync(`${old.folder}/backup.rdb`, `${fresh.folder}/dump.rdb`);
  await fresh.start();
  const restore = (code) => shell(code, fresh.folder, { ADMIN_URL: adminOf(fresh) });
  const [turnOn, ask] = manual.match(/(?<=`)redis-cli [^`]*(CONFIG SET|INFO)[^`]*/g);
  expect(restore(turnOn)).toBe('OK\n');
  await until(() => /aof_rewrite_in_progress:0\s+aof_rewrite_scheduled:0/.test(restore(ask)));
  await fresh.kill();

  const { address } = await start('redis', { dir: fresh.folder });
  expect([await open(address).read('a'), await open(address).due(1)]).toEqual([room, ['a']]);
});
