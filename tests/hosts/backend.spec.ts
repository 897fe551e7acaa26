// Both halves of docs/backend.md, as they are written there and as each release gave them.
import { expect, test } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { freePort } from '../../packages/online/src/testing/databases.ts';
import { button, press, rows } from '../support/browser-checks.ts';
import { createHost, packed, react } from './host.ts';
import { recipesFor } from './recipes.ts';

const TOOLS = [
  'hono@4',
  '@hono/node-server@2.1.13',
  'tsx@4.23.16',
  'vite@8.4.5',
  'typescript@6.0.3',
  '@types/react@19',
];

const [, PROXY] = /`(server: .+?)`/.exec(readFileSync('docs/backend.md', 'utf8'));

for (const { version, writeTo } of recipesFor('backend')) {
  test.describe(version, () => {
    test.describe.configure({ mode: 'default' });
    let host, site, programs;

    test.beforeAll(async () => {
      test.setTimeout(600_000);
      host = createHost('backend', [...packed, ...react('19.3.1'), ...TOOLS]);
      // The app's own file, with the docs' setting added. A pinned recipe may replace it.
      writeFileSync(`${host.folder}/vite.config.js`, `export default { ${PROXY} };`);
      writeTo(host.folder);
      const [serverPort, sitePort] = [await freePort(), await freePort()];
      for (const file of ['server.ts', 'vite.config.js'].map((name) => `${host.folder}/${name}`)) {
        writeFileSync(file, readFileSync(file, 'utf8').replace('3000', serverPort));
      }
      host.run('npx tsc && npx vite build', { NODE_ENV: 'development' });
      programs = [
        '--import tsx server.ts',
        `node_modules/vite/bin/vite.js preview --host 127.0.0.1 --port ${sitePort}`,
      ].map((command) => host.start(command));
      site = `http://127.0.0.1:${sitePort}`;
      await expect(() => playedIn('nobody')).toPass({ timeout: 60_000 });
    });
    test.afterAll(() => {
      for (const program of programs ?? []) program.kill();
      host?.remove();
    });

    /** How many rounds the server has in each match of a game. */
    const playedIn = async (id) =>
      (await (await fetch(`${site}/my-game/${id}`)).json()).matches.map(([, rounds]) => rounds);

    async function post(id, request) {
      const body = typeof request === 'string' ? request : JSON.stringify(request);
      const response = await fetch(`${site}/my-game/${id}`, { method: 'POST', body });
      return `${response.status} ${await response.text()}`;
    }

    test('a reload resumes with no countdown or announcement, and play goes on', async ({
      page,
    }) => {
      await page.addInitScript(() => {
        new MutationObserver(() => {
          window.hasCounted ||= !!document.querySelector('.rps-countdown');
        }).observe(document, { childList: true, subtree: true });
      });
      await page.goto(`${site}/?id=reload`);
      await press(page, 'Rock');
      await expect(rows(page)).toHaveCount(1);
      const firstRound = await rows(page).textContent();

      await page.reload();
      await expect(rows(page)).toHaveText([firstRound]);
      await expect(page.getByRole('status')).toBeEmpty();
      expect(await page.evaluate('hasCounted')).toBe(false);

      await press(page, 'Paper');
      await expect(page.getByRole('status')).toContainText('You played paper');
      expect(await page.evaluate('hasCounted')).toBe(true);
    });

    test('a tap after a lost answer shows the round that was played', async ({ page }) => {
      await page.goto(`${site}/?id=lost`);
      await expect(button(page, 'Rock')).toBeVisible();
      const loseAnswer = (route) => route.fetch().then(() => route.abort());
      await page.route('**/my-game/*', loseAnswer, { times: 1 });
      await press(page, 'Rock');
      await expect(page.getByRole('alert')).toContainText('That did not go through');
      await press(page, 'Paper');
      await expect(page.getByRole('status')).toContainText('You played rock');
      expect(await playedIn('lost')).toEqual([1]);
    });

    test('doubled requests play once, and a rematch waits for a winner', async ({ page }) => {
      const twice = (request) => Promise.all([post('twice', request), post('twice', request)]);
      await twice({ seen: 0, move: 'rock' });
      await twice({ seen: 1, rematch: true });
      expect(await playedIn('twice')).toEqual([1]);

      let seen = 1;
      while ((await post('twice', { seen, move: 'rock' })).startsWith('200')) {
        expect(++seen).toBeLessThan(100);
      }
      expect(await post('twice', { seen, move: 'rock' })).toMatch(/^400 The match is over/);
      await page.goto(`${site}/?id=twice`);
      await press(page, 'Rematch');
      await expect(button(page, 'Rock')).toBeEnabled();
      await twice({ seen, rematch: true });
      expect(await playedIn('twice')).toEqual([seen, 0]);
    });

    test('bad input, and a game that does not load, get a reason', async ({ page }) => {
      for (const request of ['{', 'null', { move: 'rock' }]) {
        expect(await post('bad', request)).toMatch(/^400 Send JSON/);
      }
      expect(await post('bad', { seen: 0, move: 'well' })).toMatch(/^400 .*well/);
      expect(await post('bad', { seen: 0 })).toMatch(/^400 /);
      expect(await playedIn('bad')).toEqual([0]);

      await page.route('**/my-game/*', (route) => route.fulfill({ status: 503, body: 'Busy.' }));
      await page.goto(`${site}/?id=bad`);
      await expect(page.getByRole('alert')).toHaveText('The game did not load. Busy.');
    });

    test('the mirror of two people shows a waiting pick and an early end', async ({ page }) => {
      const show = (extras) => page.evaluate((given) => window.show(given), extras);
      await page.goto(site);
      await show({ picked: { player1: true, player2: false }, ownPick: 'paper' });
      await expect(button(page, 'Paper')).toHaveAttribute('aria-current', 'true');
      await show({ closed: { reason: 'left', by: 'player2' } });
      await expect(page.getByText('Grace left the game.', { exact: true })).toBeVisible();
      await expect(button(page, 'Rematch')).toHaveCount(0);
    });
  });
}
