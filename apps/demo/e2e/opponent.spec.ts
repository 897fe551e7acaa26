import { expect } from '@playwright/test';
import { button, expectAccessible, onlyRocks, press, rows, test } from './demo.ts';

const line = (page) => page.locator('.opponent-line');
const card = (page) => page.locator('.opponent');
const forecast = (page) => page.locator('.forecast');

/** Plays paper until the match is over. */
async function playMatch(page, afterEach = async () => {}) {
  let played = await rows(page).count();
  do {
    await press(page, 'Paper');
    await expect(rows(page)).toHaveCount(++played);
    await afterEach();
  } while (!(await button(page, 'Rematch').isVisible()));
}

// The learning opponent's dice are loaded too, so that each match is the same.
test.beforeEach(({ page }) => onlyRocks(page));

test.describe('with the countdown', () => {
  test.use({ countdown: true });

  test('it speaks only of rounds that have been shown, and remembers them', async ({ page }) => {
    await page.clock.install();
    await page.goto('./?bestOf=3');
    await press(page, 'Rock');
    await expect(line(page)).toHaveText('It was guessing.');

    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
    await press(page, 'Paper');
    await expect(line(page)).toBeHidden();
    await expect(button(card(page), /^Round/)).toHaveCount(1);
    await page.clock.resume();
    await expect(button(card(page), /^Round/)).toHaveCount(2);

    await playMatch(page);
    await press(page, 'Rematch');
    await expect(line(page)).toBeHidden();
    await expect(card(page)).toContainText('Round 3: it guessed, and you played paper.');
    await press(page, 'New game');
    await expect(card(page)).toBeHidden();
  });
});

test('the tell is said once, on the board, and again after a reload', async ({ page }) => {
  await page.goto('./?bestOf=1');
  await playMatch(page);
  await expect(line(page)).toHaveText('It has only guessed.');
  await press(page, 'Rematch');
  await playMatch(page);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await expect(line(page)).toContainText('Your tell: you played paper every time in the last');
    await expect(line(page)).toBeInViewport({ ratio: 1 });
    await expect(card(page)).not.toContainText('tell');
    await expectAccessible(page);
    await page.reload();
  }
});

test("the last round's forecast stays, until another round is chosen", async ({ page }) => {
  await page.goto('./');
  const seen = [];
  await playMatch(page, async () => seen.push(await forecast(page).textContent()));
  for (const [index, text] of seen.entries()) {
    await button(card(page), new RegExp(`^Round ${index + 1}:`)).press('Enter');
    await expect(forecast(page)).toHaveText(text);
  }
});

test('in a long match the strip stays one row, and ends with the latest round', async ({
  page,
}) => {
  await page.goto('./?bestOf=endless');
  const heights = new Set();
  for (let round = 1; round <= 12; round++) {
    await press(page, 'Paper');
    await expect(button(card(page), new RegExp(`^Round ${round}:`))).toBeVisible();
    heights.add((await page.locator('.rps-strip').boundingBox()).height);
  }
  expect(heights.size).toBe(1);
  await page.reload();
  await expect(forecast(page)).toContainText('you had played paper 11 times out of 11.');
  await card(page).scrollIntoViewIfNeeded();
  await expect(button(card(page), /^Round 12:/)).toBeInViewport({ ratio: 0.99 });
  await expect(button(card(page), /^Round 1:/)).not.toBeInViewport();
  await expectAccessible(page);
});

for (const [opponent, ...presses] of [
  ['random', 'Paper'],
  ['friend', 'Paper', /ready/, 'Rock'],
]) {
  test(`there is no card and no line with the opponent "${opponent}"`, async ({ page }) => {
    await page.goto(`./?opponent=${opponent}&bestOf=1`);
    await press(page, ...presses);
    await expect(button(page, 'Rematch')).toBeVisible();
    await expect(rows(page)).toHaveCount(1);
    await expect(page.locator('.opponent, .opponent-line')).toHaveCount(0);

    // Nor for a moment, while the bare address has yet to name the game.
    await page.addInitScript(() =>
      new MutationObserver(() => (window.card ??= document.querySelector('.opponent'))).observe(
        document,
        { childList: true, subtree: true },
      ),
    );
    await page.goto('./');
    await expect(rows(page)).toHaveCount(1);
    expect(await page.evaluate(() => window.card)).toBeNull();
  });
}
