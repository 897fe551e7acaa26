// The configuration in docs/server.md, as it is written there, in front of `npm run serve`.
import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRoom } from '../../packages/online/src/client/index.ts';
import { freePort } from '../../packages/online/src/testing/databases.ts';
import { press } from '../support/browser-checks.ts';
import { launchOptions } from '../support/chromium.ts';
import { test } from './served.ts';

const [, sample] = /^```nginx\n(.*?)^```/ms.exec(readFileSync('docs/server.md', 'utf8'));

// A browser vouches for a page on 127.0.0.1 as it does over HTTPS, so the site needs a name.
const args = [...(launchOptions.args ?? []), '--host-resolver-rules=MAP game.test 127.0.0.1'];
test.use({ launchOptions: { ...launchOptions, args } });

let nginx;
test.afterEach(() => void nginx?.kill());

/** Starts nginx with all of its files in the test's folder, and returns its port. */
async function proxy(upstream, server) {
  const port = await freePort();
  const folder = test.info().outputPath();
  const buffers = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off;
      ${buffers.map((name) => `${name}_temp_path ${name};`).join(' ')}
      ${server.replace('8080', `127.0.0.1:${port}`).replace('127.0.0.1:3000', new URL(upstream).host)}
    }`,
  );
  nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: 'inherit',
    timeout: 120_000,
  });
  await expect(() => fetch(`http://127.0.0.1:${port}/healthz`)).toPass({ timeout: 30_000 });
  return port;
}

test('two browsers play through it, on a port of its own', async ({ serve, page, browser }) => {
  const port = await proxy((await serve({ TRUST_PROXY: '1' })).url, sample);
  await page.goto(`http://game.test:${port}/?bestOf=3`);
  await press(page, 'Invite a friend');
  const friend = await browser.newPage();
  await friend.goto(await page.locator('.rps-link').textContent());
  await press(friend, 'Join', 'Rock');
  await press(page, 'Paper');
  await expect(page.locator('.rps-headline')).toContainText('You win', { timeout: 15_000 });
  await friend.close();

  // The pages would have played even if it held the stream back.
  const server = `http://127.0.0.1:${port}/api`;
  const room = await createRoom({ server, key: 'the secret key of ada' });
  const stream = await fetch(`${server}?play=${room}`, {
    headers: { 'roshambo-key': 'the secret key of ada' },
  });
  expect(`${Buffer.from((await stream.body.getReader().read()).value)}`).toContain('data: ');
});

test('with $host, the refusal names the line that mends it', async ({ serve, page }) => {
  const port = await proxy((await serve()).url, sample.replace('$http_host', '$host'));
  await page.goto(`http://game.test:${port}/`);
  const refusal = page.waitForResponse('**/api');
  await press(page, 'Invite a friend');
  expect((await refusal).status()).toBe(403);
  expect((await (await refusal).json()).message).toContain(
    /proxy_set_header Host.*/.exec(sample)[0],
  );
});
