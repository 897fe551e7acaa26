import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer, normalizePath } from 'vite';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { postOf } from '../../../packages/online/src/testing/players.ts';
import { gameServer } from './vite-plugin.ts';

// Brackets mean something in a glob, so the folder and the database each have a pair.
const root = mkdtempSync(join(realpathSync(tmpdir()), 'roshambo (copy) '));
const DATABASE = 'rooms (1).db';
/** The journal is there only during a write, and the others only after a crash in WAL mode. */
const SIDE_FILES = ['-journal', '-wal', '-shm'].map((suffix) => DATABASE + suffix);
const SECRETS = ['.env', '.npmrc', '.yarnrc.yml', 'site.key', 'site.pem', 'site.p12'];

let server;

beforeAll(async () => {
  for (const file of ['notes.txt', ...SECRETS]) writeFileSync(join(root, file), '');
  vi.stubEnv('SQLITE_PATH', join(root, DATABASE));
  server = await createServer({
    root,
    logLevel: 'silent',
    plugins: [gameServer()],
    server: { host: '127.0.0.1', port: 0 },
  });
  await server.listen();
  const create = postOf('the secret key of ada', { action: 'create' });
  const created = await fetch(`${server.resolvedUrls.local[0]}api`, create);
  expect(created.ok).toBe(true);
  for (const file of SIDE_FILES) writeFileSync(join(root, file), '');
});

afterAll(async () => {
  await server?.close();
  rmSync(root, { recursive: true });
});

/** The answers at both of a file's addresses. */
const statusesOf = (file) =>
  Promise.all(
    [file, `@fs/${normalizePath(join(root, file))}`].map(
      async (path) => (await fetch(server.resolvedUrls.local[0] + path)).status,
    ),
  );

test('the dev server serves an ordinary file', async () => {
  expect(await statusesOf('notes.txt')).toEqual([200, 200]);
});

test.each([...SECRETS, DATABASE, ...SIDE_FILES])('it refuses %s', async (file) =>
  expect(await statusesOf(file)).toEqual([403, 403]),
);
