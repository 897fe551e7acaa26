// Life in someone else's page. Every test here runs in a form, under a strict Content-Security-Policy.
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { button, expectNoSidewaysScroll, press, rows, test } from '../support/browser-checks.ts';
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

test('it is styled, and keeps focus and keys, in a shadow root', async ({ page }) => {
  await open(page, '?shadow&friend');
  await press(page, 'Rock');
  await expect(button(page, /ready/)).toBeFocused();
  await press(page, /ready/);
  await page.keyboard.press('p');
  await expect(rows(page)).toContainText('Rock vs paper');
});

test('no tap is lost inside a ViewTransition', async ({ page }) => {
  await open(page, '?transitions');
  await styleRoot(page, 'top: 0');
  const { x, y, width, height } = await button(page, 'Rock').boundingBox();
  for (let taps = 1; taps <= 10; taps++) {
    // A locator's click would wait for a transition to end, as no person does.
    await page.mouse.click(x + width / 2, y + height / 2);
    await expect(rows(page)).toHaveCount(taps);
  }
});

test('on React 18, the history keeps up while a transition is suspended', async ({ page }) => {
  const host18 = createViteHost(packed, '18.3.1');
  const site18 = await launch(host18);
  try {
    await page.goto(`${site18.url}?transitions`);
    await press(page, 'Next page', 'Rock');
    await expect(button(page, 'Loading')).toBeVisible();
    await expect(rows(page)).toHaveCount(1);
  } finally {
    site18.close();
    host18.remove();
  }
});

for (const reset of ['tailwind', 'bootstrap', 'attributes']) {
  test(`it looks the same beside ${reset}`, async ({ page }) => {
    const seen = [];
    for (const query of ['', `?reset=${reset}`]) {
      const game = await open(page, query);
      await press(page, 'Rock', 'Paper');
      await expect(rows(page)).toHaveCount(2);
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

for (const width of [280, 360, 900]) {
  test(`at ${width} px, the hand-over comes above moves that stay put`, async ({ page }) => {
    const game = await open(page, '?friend');
    await styleRoot(page, `top: 0; width: ${width}px`);
    const places = () =>
      Promise.all([game, button(page, 'Rock')].map((part) => part.boundingBox()));
    const before = await places();
    await press(page, 'Scissors');
    const { y, height } = await button(page, /ready/).boundingBox();
    expect(y + height).toBeLessThan(before[1].y);
    for (const name of [/ready/, 'Paper']) {
      expect(await places()).toEqual(before);
      await press(page, name);
    }
    expect(await places()).toEqual(before);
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

test("beside a reset of [type=button], a host's class still colours a button", async ({ page }) => {
  await open(page, '?reset=attributes');
  await button(page, 'Rock').evaluate((rock) => rock.classList.add('red'));
  await expect(button(page, 'Rock')).toHaveCSS('background-color', 'rgb(255, 0, 0)');
});

test("a move's variables can be set on the move", async ({ page }) => {
  await open(page);
  await button(page, 'Paper').evaluate(
    (paper) => (paper.style.cssText = '--rps-move-ink: rgb(1, 2, 3); --rps-radius: 1px'),
  );
  await expect(button(page, 'Paper')).toHaveCSS('color', 'rgb(1, 2, 3)');
  await expect(button(page, 'Paper')).toHaveCSS('border-radius', '1px');
});

for (const [name, query, style] of [
  ['MUI, dark', '?parts', 'background: #121212; color: #fff'],
  ['Bulma, dark', '?parts', 'background: #14161a; color: #abb1bf'],
  ['Bulma, light', '?parts', 'background: #fff; color: #404654'],
  ['no colours', '?parts', ''],
  ['a dark Game, by two variables', '', '--rps-card: #18181b; --rps-ink: #fafafa'],
]) {
  test(`it is readable on a page with no color-scheme: ${name}`, async ({ page }) => {
    await page.goto(site.url + query);
    await styleRoot(page, style);
    for (const move of ['Rock', 'Paper', 'Scissors']) {
      await press(page, move);
      await page.evaluate(() => Promise.all(document.getAnimations().map((each) => each.finished)));
      const { violations, passes } = await new AxeBuilder({ page })
        .include('#root')
        .withRules('color-contrast')
        .analyze();
      expect(violations.flatMap(({ nodes }) => nodes.map((node) => node.failureSummary))).toEqual(
        [],
      );
      expect(passes[0].nodes.length).toBeGreaterThan(10);
    }
  });
}

for (const [kind, html] of Object.entries({
  'a modal dialog': '<dialog><button></button></dialog>',
  'an aria-modal': '<div role="dialog" aria-modal="true">Sure? <button></button></div>',
})) {
  test(`page-wide keys rest behind ${kind} whose focused button has gone`, async ({ page }) => {
    await page.goto(`${site.url}?parts`);
    await expect(button(page, 'Rock')).toBeVisible();
    await page.locator('#outside').evaluate((outside, markup) => {
      outside.innerHTML = markup;
      outside.querySelector('dialog')?.showModal();
      outside.querySelector('button').focus();
      outside.querySelector('button').remove();
    }, html);
    await page.keyboard.press('r');
    await page.locator('#outside').evaluate((outside) => outside.replaceChildren());
    await page.keyboard.press('p');
    await expect(rows(page)).toContainText(['Paper vs']);
    await expect(rows(page)).toHaveCount(1);
  });
}

for (const size of [4, 15, 25, 101]) {
  test(`${size} moves with no icons have clear labels and a visible result, on a phone`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(`${site.url}?parts&moves=${size}`);
    await styleRoot(page, 'top: 0; width: 328px; background: white');
    const moves = page.locator('.rps-move');
    await expect(moves).toHaveCount(size);
    const boxes = await moves.evaluateAll((all) =>
      all.map((move) =>
        [move, ...move.children].map((part) => part.getBoundingClientRect().toJSON()),
      ),
    );
    for (const [, label, key] of boxes)
      if (key) expect(key.top).toBeGreaterThanOrEqual(label.bottom);
    expect(boxes[0][1].height).toBeLessThan(25);
    if (size === 4) expect(boxes[2][0].top).toBe(boxes[3][0].top);

    await moves.last().click();
    await expect(page.locator('.rps-hands')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.rps-headline')).toBeInViewport({ ratio: 1 });
    expect(await page.locator('.rps-hand').allTextContents()).not.toContain('');
    await expectNoSidewaysScroll(page);
  });
}

test("the built-in hands face each other, and a host's picture is never turned", async ({
  page,
}) => {
  await page.goto(`${site.url}?parts&photo`);
  const pictures = page.locator('.rps-slot img');
  await expect(pictures).toHaveCount(2);
  const turned = (all) =>
    all.flatMap((part) => getComputedStyle(part).transform.match(/matrix.*/) ?? []);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await page.locator('.rps-slot, .rps-slot *').evaluateAll(turned)).toEqual([]);
  // Scissors are drawn pointing left.
  await press(page, 'Scissors');
  await expect(page.locator('.rps-slot:first-child svg')).toHaveCSS(
    'transform',
    'matrix(-1, 0, 0, 1, 0, 0)',
  );
});

test('at 200% text, the line under the result grows', async ({ page }) => {
  await open(page);
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await styleRoot(page, 'width: 320px; font-size: 1rem');
  const size = await page.locator('.rps-note').evaluate((line) => getComputedStyle(line).fontSize);
  expect(parseFloat(size)).toBeGreaterThan(20);
});

for (const [query, dir, lang, scale] of [
  ['', 'rtl', 'en', '-1 1'],
  ['&shadow', 'rtl', 'en', '-1 1'],
  ['', 'ltr', 'ar', '1'],
]) {
  test(`charts follow dir="${dir}", not lang="${lang}" ${query}`, async ({ page }) => {
    await page.goto(`${site.url}?parts${query}`);
    await page.evaluate((attributes) => void Object.assign(document.documentElement, attributes), {
      dir,
      lang,
    });
    for (const chart of ['.rps-lead svg', '.rps-bar svg'])
      await expect(page.locator(chart).first()).toHaveCSS('scale', scale);
  });
}
