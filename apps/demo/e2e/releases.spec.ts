import { getRequestListener } from '@hono/node-server';
import { expect } from '@playwright/test';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { build } from 'vite';
import { createApi } from '../server/api.ts';
import { createSite } from '../server/site.ts';
import { button, headline, openDialog, press, rows, test as base } from './demo.ts';

const test = base.extend({
  /** The folder of another build, whose script sets the page's title to "Next". */
  nextRelease: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const outDir = mkdtempSync(`${tmpdir()}/roshambo-release-`);
      const transform = (code, id) =>
        id.endsWith('src/main.tsx') ? `${code}; document.title = 'Next';` : null;
      const plugins = [{ name: 'next', transform }];
      await build({ root: 'apps/demo', logLevel: 'error', build: { outDir }, plugins });
      await provide(outDir);
      rmSync(outDir, { recursive: true });
    },
    { scope: 'worker' },
  ],
  /** The demo's server, on a copy of the site. The page has its service worker, and one round. */
  host: async ({ page, problems, nextRelease }, provide, { outputDir }) => {
    const folder = `${outputDir}/site`;
    cpSync('apps/demo/dist', folder, {
      recursive: true,
      filter: (path) => !/storybook/.test(path),
    });
    const api = await createApi({ SQLITE_PATH: `${outputDir}/rooms.db` });
    const start = () =>
      getRequestListener(createSite(folder, api).fetch, { overrideGlobalObjects: false });
    const host = {
      folder,
      /** Answers each request. A test may replace it. */
      answer: start(),
      restart: () => (host.answer = start()),
      goDown: () => (host.answer = (request) => request.destroy()),
      release() {
        rmSync(`${folder}/assets`, { recursive: true });
        cpSync(nextRelease, folder, { recursive: true });
      },
    };
    const server = createServer((request, response) => host.answer(request, response));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await page.goto(`http://127.0.0.1:${server.address().port}/?opponent=random`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await press(page, 'Rock');
    await provide(host);
    server.close().closeAllConnections();
    await api.close();
    // The browser logs each request that fails.
    const others = problems.filter(
      (problem) => !/Failed to (load|fetch|find a valid)/.test(problem),
    );
    problems.splice(0, Infinity, ...others);
  },
});

/** Checks for a new service worker, as a visit does, and resolves with what becomes of it. */
const updateWorker = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!['activated', 'redundant'].includes(worker.state)) {
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker.state;
  });

async function expectGameAfterReload(page, title) {
  await page.reload();
  await expect(page).toHaveTitle(title);
  await expect(rows(page)).toHaveCount(1);
}

test('the site has one script, of at most 120 kB', () => {
  const scripts = readdirSync('apps/demo/dist/assets').filter((name) => name.endsWith('.js'));
  expect(scripts).toHaveLength(1);
  const { length } = gzipSync(readFileSync(`apps/demo/dist/assets/${scripts[0]}`));
  expect(length).toBeLessThanOrEqual(120_000);
});

for (const address of ['./', 'index.html']) {
  test(`a new release arrives with the next visit to ${address}`, async ({ page, host }) => {
    host.release();
    await page.goto(new URL(address, page.url()).href);
    await expect(page).toHaveTitle('Next');
    await expect(rows(page)).toHaveCount(1);
  });
}

test('a build while the server runs is kept whole, through a restart', async ({ page, host }) => {
  host.release();
  expect(await updateWorker(page)).toBe('activated');
  host.restart();
  await expectGameAfterReload(page, 'Next');
  host.goDown();
  await expectGameAfterReload(page, 'Next');
});

test('a half-uploaded release is not kept, and the whole one is', async ({
  page,
  host,
  nextRelease,
}) => {
  // This host answers a missing file with index.html, and lets that be cached for ever too.
  const files = sirv(host.folder, { dev: true, single: true, ignores: false });
  const staticHost = (request, response) => {
    if (request.url.startsWith('/assets/')) response.setHeader('cache-control', 'max-age=31536000');
    files(request, response);
  };
  host.answer = staticHost;
  cpSync(nextRelease, host.folder, {
    recursive: true,
    filter: (path) => !/(assets|index\.html)$/.test(path),
  });
  expect(await updateWorker(page)).toBe('redundant');
  host.goDown();
  await expectGameAfterReload(page, /^Roshambo/);

  host.answer = staticHost;
  host.release();
  await expect.poll(() => updateWorker(page)).toBe('activated');
  await expectGameAfterReload(page, 'Next');
  host.goDown();
  await expectGameAfterReload(page, 'Next');
});

test('a release leaves an open page alone, with its unsent pick', async ({
  page,
  browser,
  host,
}) => {
  await page.clock.install();
  await press(page, 'Invite a friend');
  const friend = await browser.newPage();
  await friend.goto(await page.locator('.rps-link').textContent());
  await press(friend, 'Join');
  await expect(button(page, 'Rock')).toBeEnabled();
  // Before the pick, since Chromium can hold a new worker back while a page is making requests.
  host.release();
  expect(await updateWorker(page)).toBe('activated');

  const { answer } = host;
  host.answer = (request, response) =>
    request.method === 'POST' ? response.writeHead(503).end() : answer(request, response);
  await press(page, 'Rock');
  await expect(headline(page)).toHaveText('Sending your pick');
  await page.clock.fastForward('01:00');
  await expect(friend.locator('.rps-board')).not.toContainText('has picked');
  host.answer = answer;
  await expect(friend.locator('.rps-board')).toContainText('has picked', { timeout: 30_000 });
  await expect(page).toHaveTitle(/^Roshambo/);
  await friend.close();
});

test("a proxy's sign-in page is shown, and is not kept", async ({ page, host }) => {
  const signIn = (response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end('<title>Sign in</title>');
  const game = page.url();
  host.answer = ({ url }, response) =>
    url === '/sign-in' ? signIn(response) : response.writeHead(302, { location: '/sign-in' }).end();
  await page.goto(game);
  await expect(page).toHaveTitle('Sign in');

  host.answer = (_request, response) => signIn(response);
  await page.goto(game);
  await expect(page).toHaveTitle('Sign in');
  host.goDown();
  await expectGameAfterReload(page, /^Roshambo/);
});

const FAILURES = {
  'cannot be reached': (request) => request.destroy(),
  'answers 502': (_request, response) => response.writeHead(502).end(),
  'never answers': () => {},
};

for (const [failure, answer] of Object.entries(FAILURES)) {
  test(`the game and "Your games" open when the host ${failure}`, async ({ page, host }) => {
    host.answer = answer;
    await expectGameAfterReload(page, /^Roshambo/);
    await openDialog(page, 'Your games');
    await expect(button(page, /On screen/)).toBeVisible();
  });
}
