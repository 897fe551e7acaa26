import { expect } from '@playwright/test';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createDatabase, freePort } from '../../../packages/online/src/testing/databases.ts';
import { button, press, test as base } from '../../../tests/support/browser-checks.ts';
import { serve } from '../../../tests/support/serve.ts';

export * from '../../../tests/support/browser-checks.ts';

export const test = base.extend({
  /** Off unless a test asks, so that a round need not take a second. */
  countdown: [false, { option: true }],
  context: async ({ context, countdown }, provide) => {
    if (!countdown)
      await context.addInitScript(`try { localStorage['roshambo:countdown'] = 'off' } catch {}`);
    await provide(context);
  },
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, provide) => {
    const site = await serve('apps/demo/dist');
    await provide(site.url);
    site.close();
  },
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

/** Makes the random opponent play rock every time. */
export const onlyRocks = (page) => page.context().addInitScript(() => (Math.random = () => 0.01));

/** Changes the setup as a player would, in its dialog. */
export async function setUp(page, choices, names = {}) {
  await button(page, /Change$/).click();
  for (const name of choices) await page.getByRole('radio', { name }).check();
  for (const [label, name] of Object.entries(names)) await page.getByLabel(label).fill(name);
  await button(page, 'Play').click();
  await page.waitForFunction(() => !history.state.dialog);
}

export const headline = (page) => page.locator('.rps-headline');
export const bothNames = { 'Your name': 'Ada', 'Their name': 'Grace' };

/** Presses something in the header, by way of the menu if it is folded into one. */
export async function openDialog(page, name) {
  await expect(page.getByRole('main')).toBeVisible();
  if (!(await button(page, name).isVisible())) await button(page, 'Menu').click();
  await button(page, name).click();
}

export async function choose(page, setting, name) {
  await openDialog(page, 'Settings');
  await page.getByRole('group', { name: setting }).getByRole('radio', { name }).check();
  await press(page, 'Close');
}

export const score = (page) => page.locator('.rps-score');
export const note = (page) => page.locator('.rps-note');
