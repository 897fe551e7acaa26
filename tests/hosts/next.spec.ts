import { expect } from '@playwright/test';
import { press, rows, test } from '../support/browser-checks.ts';
import { serve } from '../support/serve.ts';
import { createHost, packed, react } from './host.ts';

let host, site;

test.beforeAll(async () => {
  host = createHost('next', [
    ...packed,
    ...react('19.3.1'),
    'next@16.5.3',
    'babel-plugin-react-compiler@1.0.0',
  ]);
  host.run('npx next build');
  site = await serve(`${host.folder}/out`);
});

test.afterAll(() => {
  site?.close();
  host?.remove();
});

// A hydration mismatch is a console error, which fails any test.
test('Game sits straight in a server component, and resumes there', async ({ page }) => {
  const response = await page.goto(site.url, { waitUntil: 'networkidle' });
  const [markup] = /<div class="rps rps-game".*?<\/ol>/.exec(await response.text());
  expect(markup).toContain('Pick your move');
  // A strict Content-Security-Policy would block a style attribute sent by the server.
  expect(markup).not.toContain('style=');
  await expect(page.locator('.rps-game')).toHaveCSS('background-color', 'rgb(255, 253, 248)');
  await press(page, 'Spock');
  await expect(rows(page)).toHaveCount(1);

  await page.reload();
  await expect(rows(page)).toHaveCount(1);
  await expect(page.getByRole('status')).toBeEmpty();
});

test('the hook updates a component built by the React Compiler', async ({ page }) => {
  await page.goto(`${site.url}compiled/`, { waitUntil: 'networkidle' });
  await press(page, 'Rock', 'Rock');
  await expect(rows(page)).toHaveCount(2);
  expect(await page.evaluate(() => globalThis.renders)).toBe(1);
});
