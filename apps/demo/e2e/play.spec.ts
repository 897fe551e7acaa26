import { expect } from '@playwright/test';
import { launchOptions } from '../../../tests/support/chromium.ts';
import { expectMovesToStayPut } from '../../../tests/support/steady-moves.ts';
import {
  bothNames,
  button,
  expectNoSidewaysScroll,
  headline,
  onlyRocks,
  press,
  rows,
  setUp,
  test,
} from './demo.ts';

// A corner that is painted again in part comes out a shade different, and screenshots must be equal.
test.use({ launchOptions: { ...launchOptions, args: ['--disable-partial-raster'] } });

test.beforeEach(async ({ page }) => {
  await onlyRocks(page);
  await page.goto('./');
});

async function expectAllInView(page) {
  await expectNoSidewaysScroll(page);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  const controls = await page.locator('.rps-board button').all();
  expect(controls.length).toBeGreaterThan(0);
  for (const control of controls) await expect(control).toBeInViewport({ ratio: 1 });
}

/** Presses each button. Nothing may scroll or shift, and no other button may come over a move. */
async function pressInPlace(page, ...names) {
  const boxes = () =>
    page
      .locator('.rps-board, .rps-stage, .rps-move')
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  await expectAllInView(page);
  const before = await boxes();
  for (const name of names) {
    await press(page, name);
    await expectAllInView(page);
    expect(await boxes()).toEqual(before);
    for (const move of await page.locator('.rps-move').all()) await expect(move).toBeVisible();
    for (const action of await page.locator('.rps-actions button').all()) {
      const { x, y, width, height } = await action.boundingBox();
      const isUnder = (move) => move.top < y + height && move.left < x + width && move.right > x;
      expect(before.slice(2).filter(isUnder)).toEqual([]);
    }
  }
}

for (const rules of ['classic', 'lizard-spock']) {
  test(`the opponent's line is in view with the score and the ${rules} moves`, async ({ page }) => {
    await page.goto(`./?rules=${rules}`);
    while (await button(page, 'Rematch').isHidden()) {
      await pressInPlace(page, 'Paper');
      await expect(page.locator('.opponent-line')).toBeInViewport({ ratio: 1 });
    }
  });
}

test('at 200% text, the header fits and the moves stay put for a whole match', async ({ page }) => {
  await page.addStyleTag({ content: 'html { font-size: 200% }' });
  await expectNoSidewaysScroll(page);
  await expectMovesToStayPut(page);
});

test('a best of 3 against the computer, and a rematch', async ({ page }) => {
  await setUp(page, ['Random', '3'], { 'Your name': 'Ada' });
  await pressInPlace(page, 'Scissors', 'Rock', 'Paper');
  await expect(page.getByText('Paper covers rock', { exact: true })).toBeVisible();
  await pressInPlace(page, 'Paper');
  await expect(headline(page)).toHaveText('Ada wins the match, 2–1');
  await expect(rows(page)).toHaveCount(4);
  await pressInPlace(page, 'Rematch');
  await expect(page.locator('.rps-score')).toHaveText('0–0');
});

test('a best of 5 between two people, with five moves', async ({ page }) => {
  await setUp(page, ['Friend', '5', 'Lizard Spock'], bothNames);
  for (const [first, second] of [
    ['Lizard', 'Spock'],
    ['Rock', 'Paper'],
    ['Spock', 'Spock'],
    ['Rock', 'Spock'],
    ['Paper', 'Scissors'],
  ]) {
    await pressInPlace(page, first, 'Grace is ready', second);
  }
  await expect(headline(page)).toHaveText('Grace wins the match, 3–1');
});

test('a phone on its side shows the result and the buttons together', async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await setUp(page, ['Lizard Spock']);
  await pressInPlace(page, 'Spock');
  await expect(headline(page)).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 568, height: 320 });
  await expectAllInView(page);
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  const overlaps = (move) => {
    const [, label, key] = [...move.children].map((part) => part.getBoundingClientRect());
    return move.scrollWidth > move.clientWidth || (key?.height > 0 && key.top < label.bottom);
  };
  for (const move of await page.locator('.rps-move').all())
    expect(await move.evaluate(overlaps)).toBe(false);
});

for (const [width, height] of [
  [320, 640],
  [568, 320],
  [740, 360],
  [844, 340],
]) {
  test(`the hand-over and the rematch move nothing at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await setUp(page, ['Friend', '1', 'Lizard Spock'], bothNames);
    await pressInPlace(page, 'Spock', 'Grace is ready', 'Paper', 'Rematch');
  });
}

test('no pixel gives away the first pick', async ({ page, isMobile }) => {
  const screens = [];
  for (const move of ['Rock', 'Scissors']) {
    await page.evaluate(() => localStorage.clear());
    await page.goto('./');
    await setUp(page, ['Friend'], bothNames);
    for (const name of [move, 'Grace is ready']) {
      await button(page, name)[isMobile ? 'tap' : 'click']();
      // The hand-over looks locked for a moment.
      await expect(page.locator('.rps-action[aria-disabled]')).toHaveCount(0);
      screens.push(await page.screenshot({ animations: 'disabled' }));
    }
  }
  expect(screens[0].equals(screens[2])).toBe(true);
  expect(screens[1].equals(screens[3])).toBe(true);
  expect(screens[0].equals(screens[1])).toBe(false);
});

test('a double tap counts once at every step between friends', async ({ page }) => {
  await setUp(page, ['Friend', '1'], bothNames);
  for (const [name, next] of [
    ['Paper', 'Pass it to Grace'],
    ['Grace is ready', 'Grace, pick your move'],
    ['Scissors', 'Grace wins the match, 1–0'],
    ['Rematch', 'Ada, pick your move'],
  ]) {
    await button(page, name).dblclick({ delay: 40 });
    await expect(headline(page)).toHaveText(next);
  }
});

for (const name of ['<b>Ada</b>', 'W'.repeat(200), 'ليلى']) {
  test(`the name ${name.slice(0, 10)} stays text, and in its place`, async ({ page }) => {
    await setUp(page, ['Random', '1'], { 'Your name': name, 'Their name': name });
    await press(page, 'Paper');
    await expect(headline(page)).toContainText(name.slice(0, 10));
    await expectAllInView(page);
    const order = [
      '[data-seat=player1]',
      '.rps-score > :text("1")',
      '.rps-score > :text("0")',
      '[data-seat=player2]',
    ];
    const boxes = await Promise.all(order.map((part) => page.locator(part).boundingBox()));
    // A name that is too long to share a line with the score takes its own.
    const follows = (box, last) => box.x > last.x || box.y >= last.y + last.height;
    expect(boxes.slice(1).filter((box, index) => !follows(box, boxes[index]))).toEqual([]);
  });
}
