// Life in someone else's page. Every test here runs in a form, under a strict Content-Security-Policy.
import { expect } from '@playwright/test';
import { button, press, rows, test } from '../support/browser-checks.ts';
import { packed } from './host.ts';
import { createViteHost, launch } from './vite.ts';

const LIGHT_CARD = 'rgb(255, 253, 248)';
const DARK_CARD = 'rgb(30, 28, 48)';

let host, site;

test.beforeAll(async () => {
  host = createViteHost(packed, '19.3.1');
  site = await launch(host);
});

test.afterAll(() => {
  site?.close();
  host?.remove();
});

async function open(page, query = '') {
  await page.goto(site.url + query);
  const game = page.locator('.rps-game');
  await expect(game).toHaveCSS('background-color', LIGHT_CARD);
  return game;
}

const styleRoot = (page, style) =>
  page.locator('#root').evaluate((root, text) => (root.style.cssText = text), style);

test('it never submits its form', async ({ page }) => {
  await open(page, '?friend');
  await press(page, 'Rock', /ready/, 'Paper');
  await expect(rows(page)).toHaveCount(1);
  expect(page.url()).toBe(`${site.url}?friend`);
});

test('it is styled, and keeps focus and keys, in a shadow root', async ({ page }) => {
  await open(page, '?shadow&friend');
  await press(page, 'Rock');
  await expect(button(page, /ready/)).toBeFocused();
  await press(page, /ready/);
  await page.keyboard.press('p');
  await expect(rows(page)).toContainText('Rock vs paper');
});

for (const reset of ['tailwind', 'bootstrap']) {
  test(`it looks the same beside ${reset}`, async ({ page }) => {
    const seen = [];
    for (const query of ['', `?reset=${reset}`]) {
      const game = await open(page, query);
      await press(page, 'Rock', 'Paper');
      seen.push({
        game: await game.screenshot({ animations: 'disabled' }),
        heading: await page.locator('h1').boundingBox(),
      });
    }
    expect(seen[1].heading).not.toEqual(seen[0].heading);
    expect(seen[1].game.equals(seen[0].game)).toBe(true);
  });
}

test('it changes nothing outside itself', async ({ page }) => {
  await open(page);
  await press(page, 'Rock');
  const outside = () =>
    page
      .locator('html, body, #outside *')
      .evaluateAll((elements) =>
        elements.map((element) => [...element.computedStyleMap()].map(String).sort().join()),
      );
  const styled = await outside();
  await page.evaluate(() => [...document.styleSheets].forEach((sheet) => (sheet.disabled = true)));
  await expect(page.locator('.rps-game')).not.toHaveCSS('background-color', LIGHT_CARD);
  expect(await outside()).toEqual(styled);
});

for (const [layout, style] of [
  ['a 280 px block', 'width: 280px'],
  ['a 280 px grid', 'width: 280px; display: grid'],
  ['a 280 px right-to-left block', 'width: 280px; direction: rtl'],
  ['a parent that shrinks to fit', 'width: auto'],
]) {
  test(`it fits ${layout}`, async ({ page }) => {
    const game = await open(page);
    await styleRoot(page, style);
    await press(page, 'Scissors');
    const room = await page.locator('#root').boundingBox();
    expect(room.width).toBeGreaterThanOrEqual(280);
    expect((await game.boundingBox()).width).toBe(room.width);
    expect(await game.evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
  });
}

test("it takes an ancestor's variables, and yields to one class", async ({ page }) => {
  const game = await open(page, '?class=square');
  await styleRoot(page, '--rps-rock: rgb(1, 2, 3); --rps-radius: 3px; --rps-space: 5px');
  await expect(button(page, 'Rock')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(button(page, 'Rock')).toHaveCSS('border-radius', '3px');
  await expect(game).toHaveCSS('padding', '5px');
  await expect(game).toHaveCSS('border-radius', '0px');
});

test("it follows the host's color-scheme, not the system's, unless forced", async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const game = await open(page);
  await styleRoot(page, 'color-scheme: light dark');
  await expect(game).toHaveCSS('background-color', DARK_CARD);
  await page.evaluate(() => (document.body.dataset.rpsTheme = 'light'));
  await expect(game).toHaveCSS('background-color', LIGHT_CARD);
  await game.evaluate((root) => (root.dataset.rpsTheme = 'dark'));
  await expect(game).toHaveCSS('background-color', DARK_CARD);
});
