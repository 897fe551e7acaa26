import { expect } from '@playwright/test';
import { button, expectAccessible, onlyRocks, press, rows, test } from './demo.ts';

const title = (page) => page.locator('.forecast .rps-title');
const odds = (page) => page.locator('.forecast .rps-bar-value');
const ending = (page) => page.locator('.ending');
const footnote = (page) => page.locator('.forecast .footnote');
const NO_ODDS = ['–', '–', '–'];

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

  test('the card speaks of the round on the board, and of no other', async ({ page }) => {
    await page.clock.install();
    await page.goto('./?bestOf=3');
    await press(page, 'Rock');
    await expect(title(page)).toHaveText('What it expected in round 1');
    await expect(odds(page)).toHaveText([/%/, /%/, /%/]);

    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
    await press(page, 'Paper');
    await expect(title(page)).toHaveText('What it expects in round 2');
    await expect(odds(page)).toHaveText(NO_ODDS);
    await page.clock.resume();
    await expect(title(page)).toHaveText('What it expected in round 2');

    await playMatch(page);
    await press(page, 'Rematch');
    await expect(title(page)).toHaveText('What it expects in round 1');
    await expect(odds(page)).toHaveText(NO_ODDS);
    await expect(ending(page)).toHaveCount(0);
  });
});

test('no result moves a card, and the ending leaves the board where it is', async ({ page }) => {
  const places = (selector) =>
    page
      .locator(selector)
      .evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().top + scrollY));
  const CARDS = '.board, .opponent, .extras, .history, .totals';
  await page.goto('./');
  await expect(button(page, 'Rock')).toBeVisible();
  const board = await places('.board');
  await press(page, 'Rock');
  await expect(rows(page)).toHaveCount(1);
  expect(await places('.board')).toEqual(board);
  await expect(title(page)).toBeVisible();
  const before = await places(CARDS);
  await playMatch(page, async () => {
    if (await button(page, 'Rematch').isHidden()) expect(await places(CARDS)).toEqual(before);
  });
  await expect(ending(page)).toBeVisible();
  expect(await places('.board')).toEqual(board);
});

test('the ending tells how it read you, beside the result, and again after a reload', async ({
  page,
}) => {
  await page.goto('./?bestOf=1');
  await playMatch(page);
  await expect(ending(page)).toContainText('It did not expect your move.');
  await expect(page.locator('.opponent')).not.toContainText('in this game');
  for (let match = 0; match < 4; match++) {
    await press(page, 'Rematch');
    await playMatch(page);
  }
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await expect(ending(page)).toContainText(/What gave you away: you played paper/);
    await expect(ending(page).getByText(/^It expected/)).toBeInViewport({ ratio: 1 });
    await expect(footnote(page)).toContainText('in this game');
    await expectAccessible(page);
    await page.reload();
  }
});

test("at the end the last round's forecast stays, until another round is chosen", async ({
  page,
}) => {
  await page.goto('./');
  const seen = [];
  await playMatch(page, async () => {
    await expect(title(page)).toHaveText(`What it expected in round ${seen.length + 1}`);
    seen.push(await page.locator('.forecast').textContent());
  });
  await expect(title(page)).toBeVisible();
  for (const [index, card] of seen.entries()) {
    await button(ending(page), new RegExp(`^Round ${index + 1}:`)).press('Enter');
    await expect(page.locator('.forecast')).toHaveText(card);
  }

  await press(ending(page), /^Round 2:/);
  await press(page, 'Rematch', 'Paper');
  await expect(title(page)).toHaveText('What it expected in round 1');
});

test('the card says why a move that it expected was not beaten', async ({ page }) => {
  await page.goto('./');
  await playMatch(page);
  await press(ending(page), 'Round 3: it expected paper, and you played paper.');
  await expect(footnote(page)).toContainText('it varies its replies');
  await press(ending(page), /^Round 1:/);
  await expect(footnote(page)).toBeEmpty();
});

for (const [opponent, ...presses] of [
  ['random', 'Paper'],
  ['friend', 'Paper', /ready/, 'Rock'],
]) {
  test(`there is no card and no ending with the opponent "${opponent}"`, async ({ page }) => {
    await page.goto(`./?opponent=${opponent}&bestOf=1`);
    await press(page, ...presses);
    await expect(button(page, 'Rematch')).toBeVisible();
    await expect(rows(page)).toHaveCount(1);
    await expect(page.locator('.opponent, .ending')).toHaveCount(0);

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
