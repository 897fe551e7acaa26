// The recipes in docs/online.md, as they are written there and as each release gave them.
import { expect } from '@playwright/test';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { freePort } from '../../packages/online/src/testing/databases.ts';
import { button, press, test } from '../support/browser-checks.ts';
import { createHost, packed, react } from './host.ts';
import { recipesFor } from './recipes.ts';

const TOOLS = ['next@16.5.3', 'typescript@6.0.3', '@types/react@19', '@types/node@20'];

const recipes = recipesFor('next-online');

const onPrizes = (sql) => `sqlite3 -cmd '.timeout 5000' prizes.db "${sql.replaceAll('$', '\\$')}"`;
const EXPIRE_ROOMS = onPrizes('UPDATE rooms SET expires = 0');
const OTHER_SITE = 'https://games.example';

let host, next, url;

test.beforeAll(async () => {
  host = createHost('next-online', [...packed, ...react('19.3.1'), ...TOOLS]);
  for (const driver of ['libsql', '@redis']) {
    expect(existsSync(`${host.folder}/node_modules/${driver}`)).toBe(false);
  }
  host.run(`${/^npm install .+/m.exec(readFileSync('docs/online.md', 'utf8'))}@0.5.29`);
  for (const { version, writeTo } of recipes) {
    const written = test.info().outputPath(version);
    writeTo(written);
    cpSync(`${written}/app`, `${host.folder}/app/${version}`, { recursive: true });
    cpSync(`${host.folder}/app/shop.js`, `${host.folder}/app/${version}/shop.js`);
  }
  cpSync('packages/online/examples/friend-by-link.tsx', `${host.folder}/app/latest/own/page.tsx`);
  const route = readFileSync(`${host.folder}/app/latest/api/game/route.ts`, 'utf8');
  mkdirSync(`${host.folder}/app/shared`);
  writeFileSync(
    `${host.folder}/app/shared/route.ts`,
    route.replace('{ rooms:', `{ origins: ['${OTHER_SITE}'], rooms:`),
  );
  host.run('npx next build');
  const port = await freePort();
  next = host.start(`node_modules/next/dist/bin/next start -H 127.0.0.1 -p ${port}`);
  url = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${url}/play`)).toPass();
});

test.afterAll(() => {
  next?.kill('SIGKILL');
  host?.remove();
});

const setCookie = (page, name, value) => page.context().addCookies([{ name, value, url }]);
test.beforeEach(({ page }) => setCookie(page, 'version', 'latest'));

for (const { version } of recipes) {
  test(`${version}: two browsers play through a route, and get no server code`, async ({
    page: ada,
    browser,
  }) => {
    await setCookie(ada, 'version', version);
    await ada.goto(`${url}/play`, { waitUntil: 'networkidle' });
    await press(ada, 'Invite a friend');
    const grace = await browser.newPage();
    await setCookie(grace, 'version', version);
    await grace.goto(await ada.getByText(/\?room=/).textContent());
    await press(grace, 'Join');
    for (let round = 0; round < 2; round++) {
      await press(ada, 'Paper');
      await press(grace, 'Rock');
    }
    await expect(ada.locator('.rps-headline')).toHaveText('You win the match, 2–0');
    await grace.close();

    const bundle = host.read('.next/static');
    expect(bundle).toContain('roshambo-key');
    expect(bundle).not.toMatch(
      /text\/event-stream.{0,99}no-transform|The body is over|journal_mode/,
    );
  });

  test(`${version}: only a winner gets the prize, and only one`, async ({ page }) => {
    await setCookie(page, 'version', version);
    const seen = new Set();
    // Each user has an even chance, so forty all but surely show both endings.
    for (let user = 0; seen.size < 2 && user < 40; user++) {
      await setCookie(page, 'user', `auth0|${user}-${version}`);
      await page.goto(`${url}/prize`);
      const board = page.locator('.rps-board[data-state=picking], .rps-board[data-state=over]');
      while ((await board.getAttribute('data-state')) !== 'over') await press(page, 'Rock');
      const hasWon = (await page.locator('.rps-headline').getAttribute('data-tone')) === 'win';
      await expect(button(page, 'Rematch')).toBeHidden();

      await page.getByRole('link').click();
      if (hasWon) {
        const coupon = await page.getByText('Your coupon').textContent();
        await page.reload();
        await expect(page.getByText(coupon)).toBeVisible();
      } else {
        await expect(page.getByText(/^Computer wins the match|^No prize/).first()).toBeVisible();
      }
      if (version !== '1.1.0') {
        host.run(EXPIRE_ROOMS);
        await page.reload();
        await expect(page.getByText(hasWon ? 'Your coupon' : 'No prize')).toBeVisible();
      }
      seen.add(hasWon);
    }
    expect(seen.size).toBe(2);
  });
}

test('the prize has no second try for whoever walks away, and waits for no callback', async ({
  page,
}) => {
  const visitAs = (user) => setCookie(page, 'user', user).then(() => page.goto(`${url}/prize`));
  const onRoom = (user, sql) => host.run(onPrizes(`${sql} WHERE id = 'prize:${user}'`));
  await visitAs('quitter');
  await page.goto('about:blank');
  onRoom('quitter', "UPDATE rooms SET due = 1, room = json_set(room, '$.closesAt', 1)");
  await expect.poll(() => onRoom('quitter', 'SELECT count(due) FROM rooms')).toBe('0\n');
  host.run(EXPIRE_ROOMS);
  await page.goto(`${url}/prize`);
  await expect(page.getByText('No prize')).toBeVisible();

  await visitAs('leaver');
  await page.request.post(`${url}/prize/api`, { data: { action: 'leave', room: 'prize:leaver' } });
  await page.getByRole('link').click();
  await expect(page.getByText('No prize')).toBeVisible();

  // A win that `onResult` has not been told of.
  await visitAs('ada@example.com');
  const won = "json_set(room, '$.save.matches[0][1]', 2, '$.save.rounds', '1010')";
  onRoom('ada@example.com', `UPDATE rooms SET room = ${won}`);
  await page.getByRole('link').click();
  await expect(page.getByText('Your coupon')).toBeVisible();
});

for (const path of ['play', 'own']) {
  test(`/${path} says why it made no room, and then makes one`, async ({ page, problems }) => {
    await page.goto(`${url}/${path}`, { waitUntil: 'networkidle' });
    await page.route('**/api/game', (route) => route.fulfill({ status: 404 }), { times: 1 });
    await press(page, 'Invite a friend');
    await expect(page.locator('p[role=alert]')).toContainText('mounted at "/api/game"');
    expect(problems.splice(0)).toEqual([expect.stringContaining('404')]);
    await press(page, 'Invite a friend');
    await expect(page.locator('.rps-link')).toContainText(`/${path}?room=`);
  });
}

test('the route, given origins, answers a preflight', async () => {
  const { status, headers } = await fetch(`${url}/shared`, {
    method: 'OPTIONS',
    headers: {
      origin: OTHER_SITE,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'content-type,roshambo-key',
    },
  });
  expect([status, headers.get('access-control-allow-origin')]).toEqual([204, OTHER_SITE]);
  expect(headers.get('access-control-allow-headers')).toContain('roshambo-key');
});

// Last, since it stops the server.
test('SIGTERM stops next start while a page is open', async ({ page, problems }) => {
  await page.goto(`${url}/play`, { waitUntil: 'networkidle' });
  const stream = page.waitForResponse(/\?play=/);
  await press(page, 'Invite a friend');
  await stream;
  next.kill('SIGTERM');
  await once(next, 'exit', { signal: AbortSignal.timeout(15_000) });
  // The browser has logged each request that failed since.
  await page.close();
  problems.length = 0;
});
