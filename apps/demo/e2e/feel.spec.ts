import { expect } from '@playwright/test';
import {
  button,
  choose,
  expectAccessible,
  headline,
  note,
  onlyRocks,
  press,
  rows,
  score,
  setUp,
  test,
} from './demo.ts';

test.beforeEach(({ page }) => onlyRocks(page));

test('a first visit has one line and no chart', async ({ page }) => {
  await page.goto('./');
  await expect(note(page)).toHaveText('First to 3. It learns your habits as you play.');
  await expect(page.locator('.rps-name').first()).toHaveText('You');
  await expect(page.locator('.rps-chart, .rps-history')).toHaveCount(0);
  await expect(page.getByRole('heading', { name: 'What beats what' })).toBeVisible();
});

test('the page appears whole, so nothing shifts as a new or a resumed game loads', async ({
  page,
}) => {
  await page.addInitScript(() =>
    new MutationObserver(() => {
      const cards = [...document.querySelectorAll('.board, .forecast')];
      if (document.querySelector('footer')) window.cardsAtFirst ??= cards.length;
    }).observe(document, { childList: true, subtree: true }),
  );
  await page.goto('./');
  await press(page, 'Rock');
  expect(await page.evaluate(() => window.cardsAtFirst)).toBe(1);
  await page.reload();
  await expect(rows(page)).toHaveCount(1);
  expect(await page.evaluate(() => window.cardsAtFirst)).toBe(2);
});

test.describe('with the countdown', () => {
  test.use({ countdown: true });

  test('a double tap plays one round, a reload does not dodge it, and it can be turned off', async ({
    page,
  }) => {
    await page.goto('./?opponent=random&bestOf=3');
    await button(page, 'Scissors').dblclick();
    await expect(page.locator('.rps-countdown')).toBeVisible();
    await page.reload();
    await expect(score(page)).toHaveText('0–1');

    await choose(page, 'Countdown', 'Off');
    await press(page, 'Paper');
    expect(await score(page).textContent()).toBe('1–1');
  });

  test('it is words alone under reduced motion', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto('./?opponent=random&bestOf=1');
    await press(page, 'Paper');
    for (const moment of ['.rps-countdown', '.confetti']) {
      await expect(page.locator(moment)).toBeVisible();
      const moving = () =>
        document.getAnimations().filter((each) => each instanceof CSSAnimation).length;
      expect(await page.evaluate(moving)).toBe(0);
    }
  });
});

for (const [way, pace] of [
  ['pointer', 250],
  ['pointer', 1900],
  ['Enter', 600],
  ['Space', 600],
  ['p', 600],
]) {
  test(`a win outlasts ${way}, pressed every ${pace} ms, and stays in the history`, async ({
    page,
  }) => {
    await page.goto('./?opponent=random&bestOf=1');
    const { x, y, height } = await button(page, 'Paper').boundingBox();
    await button(page, 'Paper').focus();
    for (let taps = 0; taps * pace < 4000; taps++) {
      await (way === 'pointer'
        ? page.mouse.click(x + 10, y + height - 15)
        : page.keyboard.press(way));
      await page.waitForTimeout(pace);
    }
    await expect(headline(page)).toHaveText('You win the match, 1–0');
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await expect(page.locator('.confetti')).toBeVisible();
    await expect(rows(page)).toHaveCount(1);
    await expect(page.locator('.matches-won')).toHaveText('Matches: You 1, Computer 0');
    await press(page, 'Rematch', 'Rock', 'Rock');
    await expect(rows(page)).toContainText(['Match 2', 'Tie', 'Match 1 · 1–0']);
  });
}

test('on a phone, the history and the charts are each one tap from the other', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('./?opponent=random&bestOf=endless');
  await expect(headline(page)).toBeVisible();
  await page.keyboard.type('pp'.repeat(10));
  await expect(rows(page)).toHaveCount(10);
  const hidden = (list) => list.scrollHeight - list.clientHeight;
  expect(await page.locator('.rps-rounds').evaluate(hidden)).toBe(0);
  await page.evaluate(() => scrollTo(0, 450));
  await expect(rows(page).first()).toBeInViewport({ ratio: 1 });

  await expect(page.locator('.rps-lead')).toHaveCount(0);
  await page.getByRole('radio', { name: 'Charts' }).check();
  await expect(page.getByText('Your moves')).toBeInViewport();
  await expect(page.locator('.rps-lead')).toHaveText('+20−2Now+20');
  expect((await page.locator('.rps-bars svg').first().boundingBox()).width).toBeGreaterThan(150);
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'History' }).check();
  await expect(rows(page).first()).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.rps-lead')).toBeHidden();
});

test('long names that begin alike are shown to their ends', async ({ page }) => {
  await page.goto('./?opponent=friend');
  await setUp(page, [], {
    'Your name': 'Christopher Anderson',
    'Their name': 'Christopher Andrews',
  });
  const hidden = (names) => names.map((name) => name.scrollWidth - name.clientWidth);
  expect(await page.locator('.rps-name').evaluateAll(hidden)).toEqual([0, 0]);
});

test('a match that was given up is marked as unfinished', async ({ page }) => {
  const headings = page.locator('.rps-match');
  await page.goto('./?opponent=random&bestOf=3');
  await press(page, 'Paper');
  await expect(headings).toHaveCount(0);
  // Up to 1.2.0, a match could be given up for the next in the same game.
  await page.evaluate(() => {
    const key = `roshambo:game:${history.state.key}`;
    const save = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify({ ...save, matches: [...save.matches, [3, 0]] });
  });
  await page.reload();
  await expect(headings).toHaveText(['Unfinished']);
  await press(page, 'Paper', 'Paper', 'Rematch');
  await page.reload();
  await expect(headings).toHaveText(['Match 2 · 2–0', 'Match 1 · 1–0 · Unfinished']);
});
