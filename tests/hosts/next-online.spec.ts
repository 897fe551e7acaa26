// The recipes in docs/online.md, prize.md and serverless.md, as they are written there and as each release gave them.
import { expect } from '@playwright/test';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createDatabase, freePort } from '../../packages/online/src/testing/databases.ts';
import { button, press, test } from '../support/browser-checks.ts';
import { createHost, packed, react } from './host.ts';
import { recipesFor } from './recipes.ts';

const TOOLS = ['next@16.5.3', 'typescript@6.0.3', '@types/react@19', '@types/node@20'];

const recipes = recipesFor('next-online');
// These replace the route under the page of docs/online.md.
const serverless = recipesFor('serverless').map(({ version, writeTo }) => ({
  version: `serverless-${version}`,
  writeTo(folder) {
    recipes[0].writeTo(folder);
    writeTo(folder);
  },
}));

const onPrizes = (sql) => host.run(`sqlite3 -cmd '.timeout 5000' prizes.db "${sql}"`);
const installIn = (page) => /^npm install .+/m.exec(readFileSync(page, 'utf8'))[0];
const CRON_SECRET = 'sixteen-characters';
const OTHER_SITE = 'https://games.example';

let host, postgres, next, url;

async function startNext(variables) {
  const port = await freePort();
  const command = `node_modules/next/dist/bin/next start -H 127.0.0.1 -p ${port}`;
  const child = host.start(command, { DATABASE_URL: postgres.address, ...variables });
  await expect(() => fetch(`http://127.0.0.1:${port}/play`)).toPass();
  return [child, `http://127.0.0.1:${port}`];
}

test.beforeAll(async () => {
  host = createHost('next-online', [...packed, ...react('19.3.1'), ...TOOLS]);
  for (const driver of ['libsql', '@redis', 'pg']) {
    expect(existsSync(`${host.folder}/node_modules/${driver}`)).toBe(false);
  }
  host.run(`${installIn('docs/online.md')}@0.5.29`);
  host.run(installIn('docs/serverless.md').replaceAll('pg', 'pg@8.23.1'));
  for (const { version, writeTo } of [...recipes, ...serverless]) {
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
  postgres = await createDatabase('postgres');
  host.run('npx next build', { DATABASE_URL: postgres.address });
  [next, url] = await startNext({ CRON_SECRET });
});

test.afterAll(async () => {
  next?.kill('SIGKILL');
  await postgres?.remove();
  host?.remove();
});

const setCookie = (page, name, value) => page.context().addCookies([{ name, value, url }]);
test.beforeEach(({ page }) => setCookie(page, 'version', 'latest'));

for (const { version } of [...recipes, ...serverless]) {
  test(`${version}: two browsers play through a route, and get no server code`, async ({
    page: ada,
    browser,
  }) => {
    const earlier = host.lines('results.txt').length;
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
    if (version.startsWith('serverless')) {
      await expect.poll(() => host.lines('results.txt').slice(earlier)).toEqual(['player1']);
    }

    const bundle = host.read('.next/static');
    expect(bundle).toContain('roshambo-key');
    expect(bundle).not.toMatch(
      /text\/event-stream.{0,99}no-transform|The body is over|journal_mode/,
    );
  });
}

for (const { version } of recipes) {
  test(`${version}: only a winner gets the prize, and only one`, async ({ page }) => {
    await setCookie(page, 'version', version);
    const hasLink = version === '2.0.0';
    const seen = new Set();
    // Each user has an even chance, so forty all but surely show both endings.
    for (let user = 0; seen.size < 2 && user < 40; user++) {
      await setCookie(page, 'user', `ada.${user}.${version}@example.com`);
      await page.goto(`${url}/prize`);
      const board = page.locator('.rps-board[data-state=picking], .rps-board[data-state=over]');
      while ((await board.getAttribute('data-state')) !== 'over') await press(page, 'Rock');
      const hasWon = (await page.locator('.rps-headline').getAttribute('data-tone')) === 'win';
      await expect(button(page, 'Rematch')).toBeHidden();

      if (hasLink) await page.getByRole('link').click();
      const ending = page.getByText(hasWon ? 'Your coupon:' : /^Computer wins the match|^No prize/);
      const text = await ending.last().textContent();
      if (hasLink) onPrizes('UPDATE rooms SET expires = 0');
      await page.reload();
      await expect(hasWon ? page.getByText(text) : ending.last()).toBeVisible();
      seen.add(hasWon);
    }
    expect(seen.size).toBe(2);
  });
}

test('the prize has no second try, and no coupon for a page that lies', async ({
  page,
  problems,
}) => {
  await setCookie(page, 'user', 'auth0|quitter');
  await page.goto(`${url}/prize`);
  await press(page, 'Rock');
  await page.locator('.rps-headline[data-tone]').waitFor();
  await expect(page.getByText(/Leave|left/)).toHaveCount(0);
  expect(onPrizes("SELECT expires FROM rooms WHERE id = 'prize:auth0|quitter'")).toBe('Inf\n');

  const data = { action: 'leave', room: 'prize:auth0|quitter' };
  await page.request.post(`${url}/prize/api`, { data });
  await page.reload();
  await expect(page.getByText('No prize')).toBeVisible();

  await page.route('**/prize/api', async (route) => {
    const body = (await (await route.fetch()).text()).replace(
      '"winner":"player2"',
      '"winner":"player1"',
    );
    await route.fulfill({ body, contentType: 'application/json' });
  });
  await page.reload();
  await expect(page.getByText('Reload the page to get your coupon.')).toBeVisible();
  expect(problems.splice(0)).toEqual([expect.stringContaining('500')]);
});

test('only the scheduler may sweep, and nobody while it has no secret', async () => {
  const sweep = (site, secret) =>
    fetch(`${site}/serverless-latest/api/sweep`, {
      headers: { authorization: `Bearer ${secret}` },
    }).then(({ status }) => status);
  const [unset, site] = await startNext();
  const refusals = [sweep(url, 'a-wrong-guess'), sweep(site, undefined), sweep(site, '')];
  expect(await Promise.all(refusals).finally(() => unset.kill('SIGKILL'))).toEqual([401, 401, 401]);
  expect(await sweep(url, CRON_SECRET)).toBe(204);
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
