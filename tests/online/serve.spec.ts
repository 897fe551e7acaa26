// What docs/demo.md promises an operator of `npm run serve`.
import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { basename } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createRoom } from '../../packages/online/src/client/index.ts';
import { createDatabase, openStore } from '../../packages/online/src/testing/databases.ts';
import { tarballs } from '../../scripts/tarballs.ts';
import { expectAccessible } from '../support/browser-checks.ts';
import { test } from './served.ts';

const headers = { 'content-type': 'application/json', 'roshambo-key': 'the secret key of ada' };
const CREATE = '{"action":"create"}';

const statusOf = async (url, init?) => (await fetch(url, init)).status;
const create = (url) => statusOf(`${url}api`, { method: 'POST', headers, body: CREATE });

/** A POST that the server has begun on, and whose body is yet to be sent. */
async function beginPost(url) {
  const post = request(`${url}api`, {
    method: 'POST',
    headers: { ...headers, 'content-length': CREATE.length, expect: '100-continue' },
  });
  await once(post, 'continue');
  return post;
}

const SIGNALS = {
  'SIGTERM to npm': (npm) => npm.kill('SIGTERM'),
  'Ctrl+C': (npm) => process.kill(-npm.pid, 'SIGINT'),
};

for (const [name, signal] of Object.entries(SIGNALS)) {
  test(`${name} ends streams, finishes requests, and leaves all in the .db`, async ({ serve }) => {
    const { npm, url, database } = await serve();
    const room = await createRoom({ server: `${url}api`, key: 'the secret key of ada' });
    const stream = await fetch(`${url}api?play=${room}`, { headers });
    const post = await beginPost(url);

    const exit = once(npm, 'exit');
    signal(npm);
    expect(await stream.text()).toContain('data: ');
    await expect(fetch(url)).rejects.toThrow();
    const [response] = await once(post.end(CREATE), 'response');
    const lastRoom = JSON.parse((await response.toArray()).join('')).room;
    expect(await exit).toEqual([0, null]);

    copyFileSync(database, `${database}.copy`);
    const copy = openStore(`${database}.copy`);
    for (const id of [room, lastRoom]) expect(await copy.read(id)).not.toBeNull();
    await copy.close();
  });
}

test('neither a silent connection nor an endless request holds up the exit', async ({ serve }) => {
  const { npm, url } = await serve();
  connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {});
  (await beginPost(url)).on('error', () => {});
  npm.kill('SIGTERM');
  // Twice the promised time, for a busy machine. Node alone would wait five minutes.
  const late = setTimeout(10_000, 'late', { ref: false });
  expect(await Promise.race([once(npm, 'exit'), late])).toEqual([0, null]);
});

test('the site is compressed and revalidated, and the stream is neither', async ({ serve }) => {
  const { url } = await serve({ ORIGINS: '' });
  const [script] = /assets\/[^"]+\.js/.exec(await (await fetch(url)).text());
  const caching = { '': 'no-cache', 'sw.js': 'no-cache', [script]: 'max-age=31536000, immutable' };
  for (const [path, cacheControl] of Object.entries(caching)) {
    const zipped = await fetch(url + path);
    const plain = await fetch(url + path, { headers: { 'accept-encoding': 'identity' } });
    const encodings = [zipped, plain].map(({ headers }) => headers.get('content-encoding'));
    expect(encodings).toEqual(['gzip', null]);
    expect(await zipped.text()).toBe(await plain.text());

    const ifChanged = (tag) => fetch(url + path, { headers: { 'if-none-match': tag } });
    const again = await ifChanged(zipped.headers.get('etag'));
    expect([again.status, again.headers.get('cache-control')]).toEqual([304, cacheControl]);
    expect((await ifChanged('"old"')).status).toBe(200);
  }

  const room = await createRoom({ server: `${url}api`, key: 'the secret key of ada' });
  const stream = await fetch(`${url}api?play=${room}`, { headers });
  expect(stream.headers.get('content-encoding')).toBeNull();
  expect(`${Buffer.from((await stream.body.getReader().read()).value)}`).toContain('data: ');
});

test('it serves the packages', async ({ serve }) => {
  const { url } = await serve();
  for (const file of tarballs) {
    const response = await fetch(`${url}packages/${basename(file)}`);
    expect(Buffer.from(await response.arrayBuffer()).equals(readFileSync(file))).toBe(true);
  }
});

test('an unknown path has a way home', async ({ serve, page }) => {
  const { url } = await serve();
  for (const path of ['nowhere', 'assets/no/where/']) {
    expect((await page.goto(url + path)).status()).toBe(404);
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Play Roshambo' }).click();
    await expect(page.getByRole('button', { name: 'Rock', exact: true })).toBeVisible();
  }
});

test('while the store fails, so does /healthz, and the log says why once', async ({ serve }) => {
  const redis = await createDatabase('redis');
  const configure = (...setting) =>
    execFileSync('redis-cli', ['-u', redis.address, 'config', 'set', ...setting]);
  try {
    const served = await serve({ REDIS_URL: redis.address });
    const health = () => statusOf(`${served.url}healthz`);
    await expect.poll(health).toBe(200);
    served.log = '';

    // A full Redis can still be read.
    configure('maxmemory', '1');
    for (let i = 0; i < 20; i++) {
      expect([await health(), await create(served.url)]).toEqual([503, 503]);
    }
    await expect.poll(() => served.log).toMatch(/health check failed.*OOM.*RoomError.*OOM/s);
    expect(served.log.match(/health check failed|RoomError: /g)).toHaveLength(2);

    configure('maxmemory', '0');
    await expect.poll(health).toBe(200);
    expect(await create(served.url)).toBe(200);
    await redis.kill();
    expect(await health()).toBe(503);
  } finally {
    await redis.remove();
  }
});

test('with DATABASE_URL, rooms are kept in Postgres', async ({ serve }) => {
  const postgres = await createDatabase('postgres');
  const store = openStore(postgres.address);
  try {
    const { npm, url } = await serve({ DATABASE_URL: postgres.address, SQLITE_PATH: '' });
    const room = await createRoom({ server: `${url}api`, key: 'the secret key of ada' });
    expect(await store.read(room)).toMatchObject({ version: 1 });
    npm.kill('SIGTERM');
    expect(await once(npm, 'exit')).toEqual([0, null]);
  } finally {
    await store.close().then(postgres.remove);
  }
});
