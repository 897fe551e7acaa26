import { expect } from '@playwright/test';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createDatabase, freePort } from '../../../packages/online/src/testing/databases.ts';
import {
  button,
  expectAccessible,
  headline,
  openDialog,
  press,
  rows,
  setUp,
  test as base,
} from './demo.ts';

const test = base.extend({
  /** What `npm run serve` runs once it has built. */
  server: async ({ problems }, provide) => {
    const database = await createDatabase('sqlite');
    const env = {
      ...process.env,
      PORT: await freePort(),
      SQLITE_PATH: database.address,
      REDIS_URL: '',
    };
    let child;
    async function start() {
      const options = { env, execArgv: ['--import', 'tsx'], silent: true, timeout: 120_000 };
      child = fork('apps/demo/server/serve.ts', options);
      await once(child.stdout, 'data');
    }
    const kill = () => child.kill('SIGKILL') && once(child, 'exit');
    /** The browser logs each request that fails. */
    const expectFailedRequests = () => {
      const others = problems.filter((problem) => !problem.startsWith('Failed to load resource'));
      problems.splice(0, Infinity, ...others);
    };
    await start();
    await provide({ url: `http://127.0.0.1:${env.PORT}/`, start, kill });
    await kill();
    await database.remove();
    expectFailedRequests();
  },
  /** Opens a page in a browser of its own. */
  visit: async ({ browser, viewport }, provide) => {
    const contexts = [];
    await provide(async (link) => {
      contexts.push(await browser.newContext({ viewport }));
      const page = await contexts.at(-1).newPage();
      await page.goto(link);
      return page;
    });
    for (const context of contexts) await context.close();
  },
});

test.use({ countdown: true });

async function invite(page, server, query = '?bestOf=3') {
  await page.goto(server.url + query);
  await button(page, 'Invite a friend').dblclick();
  await page.getByLabel('Your name').fill('Ada');
  return page.locator('.address').textContent();
}

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test('two browsers play a best of 3 and a rematch, through a reload', async ({
  page: ada,
  server,
  visit,
}) => {
  const link = await invite(ada, server, '?bestOf=3&rules=lizard-spock');
  await expect(ada.getByText('npm start -- --host')).toBeVisible();
  await expectAccessible(ada);
  const grace = await visit(link);
  await expect(ada.getByText('Friend has joined')).toBeVisible();
  await grace.getByLabel('Your name').pressSequentially('Grace');

  await press(ada, 'Spock');
  await expect(grace.locator('.rps-note')).toHaveText('Ada has picked');
  await ada.reload();
  await expect(headline(ada)).toHaveText('Waiting for Grace');
  await expectAccessible(ada);
  await press(grace, 'Rock');
  await expect(ada.locator('.rps-countdown')).toBeVisible();
  await press(grace, 'Rock');
  await press(ada, 'Paper');
  await expect(headline(ada)).toHaveText('You win the match, 2–0');
  await expect(headline(grace)).toHaveText('Ada wins the match, 2–0');
  await expect(rows(grace)).toContainText(['Rock vs paperLost', 'Rock vs SpockLost']);

  await press(grace, 'Rematch');
  await expect(ada.getByText(/Grace. wants a rematch/)).toBeVisible();
  await press(ada, 'Rematch');
  for (const page of [ada, grace]) await expect(page.locator('.rps-score')).toHaveText('0–0');
});

test('after kill -9 in mid-round, both pages say so and carry on', async ({
  page: ada,
  server,
  visit,
}) => {
  const grace = await visit(await invite(ada, server));
  await press(ada, 'Paper');
  await expect(grace.locator('.rps-note')).toHaveText('Ada has picked');
  await server.kill();
  for (const page of [ada, grace]) await expect(page.getByText('Connection lost')).toBeVisible();
  await server.start();
  await expect(grace.getByText('Connection lost')).toBeHidden({ timeout: 10_000 });
  await press(grace, 'Rock');
  await expect(headline(ada)).toHaveText('You win the round', { timeout: 10_000 });
});

test("a hidden tab's title has the news", async ({ page: ada, server, visit }) => {
  const link = await invite(ada, server, '?bestOf=1');
  await setHidden(ada, true);
  const grace = await visit(link);
  await expect(ada).toHaveTitle(/^Friend has joined/, { timeout: 10_000 });
  await press(grace, 'Rock');
  await expect(ada).toHaveTitle(/^Friend has picked/, { timeout: 10_000 });
  await press(ada, 'Paper');
  await press(grace, 'Rematch');
  await expect(ada).toHaveTitle(/^Friend wants a rematch/, { timeout: 10_000 });
  await setHidden(ada, false);
  await expect(ada).toHaveTitle(/^Roshambo/);
});

test('a full room, a bad link and a server that is down each get a sentence and a way on', async ({
  page,
  server,
  visit,
}) => {
  const link = await invite(page, server);
  await expect(headline(await visit(link))).toBeVisible();
  const third = await visit(link);
  await expect(third.getByRole('alert')).toContainText('already has two players');
  await third.goto(link.slice(0, -1));
  await expect(third.getByRole('alert')).toContainText('expired, or is mistyped');
  await expectAccessible(third);
  await server.kill();
  await press(third, 'Invite a friend');
  await expect(third.getByText('The server cannot be reached')).toBeVisible();
  await press(third, 'Play here', 'Rock');
  await expect(rows(third)).toHaveCount(1);
});

test('"Your games" opens an online game, and forgets one', async ({ page, server }) => {
  const link = await invite(page, server);
  await setUp(page, ['Friend']);
  await openDialog(page, 'Your games');
  await press(page, /^Online · Best of 3/);
  await expect(page.locator('.address')).toHaveText(link);
  await page.goto(server.url);
  await expect(page.locator('.address')).toHaveText(link);
  await openDialog(page, 'Your games');
  await press(page, /^Forget/);
  await expect(button(page, /^Forget/)).toBeHidden();
});

test('it works without what only a secure page has', async ({ page, context, server, visit }) => {
  await context.addInitScript(() => {
    delete Crypto.prototype.randomUUID;
    delete Crypto.prototype.subtle;
    delete Navigator.prototype.clipboard;
  });
  const link = await invite(page, server);
  await press(page, 'Copy link');
  await page.getByLabel('Your name').clear();
  await page.getByLabel('Your name').press('ControlOrMeta+v');
  await expect(page.getByLabel('Your name')).toHaveValue(link.slice(0, 40));
  await visit(link);
  await press(page, 'Rock');
  await expect(headline(page)).toHaveText('Waiting for Friend');
});

test('online code is fetched only when used, and the service worker leaves the API alone', async ({
  page,
  context,
  server,
}) => {
  const fetched = [];
  context.on('response', (response) =>
    fetched.push([response.url(), response.fromServiceWorker()]),
  );
  const matching = (pattern) => fetched.filter(([url]) => pattern.test(url));
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(matching(/online-.*js|\/api/)).toEqual([]);
  await invite(page, server);
  expect(matching(/online-.*js/)).toHaveLength(1);
  expect(new Set(matching(/\/api/).map(([, byWorker]) => byWorker))).toEqual(new Set([false]));
});

test('the server lets only hashed files that exist be cached for ever', async ({
  request,
  server,
}) => {
  const [script] = /assets\/index-[^"]+\.js/.exec(await (await request.get(server.url)).text());
  const cachingOf = async (path) =>
    (await request.get(server.url + path)).headers()['cache-control'];
  expect(await cachingOf(script)).toContain('immutable');
  for (const path of ['', 'sw.js', 'assets/missing.js'])
    expect(await cachingOf(path)).toBe('no-cache');
  expect((await request.get(`${server.url}storybook`)).url()).toBe(`${server.url}storybook/`);
});

test('a static host offers no invitation, and asks nothing of a server', async ({ page }) => {
  await page.goto('./?room=abc');
  await expect(page.getByRole('alert')).toContainText('no online play');
  await press(page, 'Play here', 'Rock');
  await expect(button(page, 'Invite a friend')).toBeHidden();
});
