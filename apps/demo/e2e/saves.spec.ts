import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import {
  bothNames,
  button,
  expectAccessible,
  headline,
  onlyRocks,
  openDialog,
  press,
  note,
  rows,
  score,
  setUp,
  test,
} from './demo.ts';

const LINK = './?opponent=random&bestOf=5';
const KEY = 'roshambo:game:random/5/classic';

const result = (page) => page.getByRole('dialog').getByRole('status');

async function chooseFile(page, file) {
  const chooser = page.waitForEvent('filechooser');
  await press(page, 'Load a file');
  await (await chooser).setFiles(file);
}

test.beforeEach(({ page }) => onlyRocks(page));

test('a reload in mid-match keeps the game, names, setup and theme, and announces nothing', async ({
  page,
}) => {
  await page.goto('./');
  await setUp(page, ['Random', '3'], bothNames);
  await press(page, 'Paper', 'Rock');
  await openDialog(page, 'Dark theme');
  await page.goto('./');
  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByRole('status')).toBeEmpty();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(19, 18, 31)');
  await press(page, 'Paper');
  await expect(headline(page)).toHaveText('Ada wins the match, 2–0');
});

test('the learning opponent remembers the player after a reload', async ({ page }) => {
  await page.goto('./?bestOf=endless');
  await press(page, ...Array(6).fill('Rock'));
  await page.reload();
  await expect(page.getByText('you had played rock 5 times out of 5.')).toBeVisible();
  await press(page, 'Rock');
  await expect(page.getByText('you had played rock 6 times out of 6.')).toBeVisible();
});

test("a reload between two friends' picks keeps the rounds, and the pick was never stored", async ({
  page,
}) => {
  await page.goto('./?opponent=friend');
  await press(page, 'Rock', /ready/, 'Paper');
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  await press(page, 'Scissors');
  expect(await stored()).toEqual(before);
  await page.reload();
  await expect(note(page)).toHaveText(/Player., your pick was not kept/);
  await press(page, 'Paper');
  await setUp(page, ['Random']);
  await page.goBack();
  await expect(note(page)).toContainText('your pick was not kept');
  await press(page, 'Paper', /ready/, 'Rock');
  await page.reload();
  await expect(note(page)).toBeHidden();
  await expect(rows(page)).toContainText(['Paper vs rock', 'Rock vs paper']);
});

test('coming back to an opponent, a length or rules finds the game as it was', async ({ page }) => {
  await page.goto(LINK);
  await press(page, 'Paper');
  for (const [away, back] of [
    ['Friend', 'Random'],
    ['3', '5'],
    ['Lizard Spock', 'Classic'],
  ]) {
    await setUp(page, [away]);
    await expect(rows(page)).toHaveCount(0);
    await setUp(page, [back]);
    await expect(score(page)).toHaveText('1–0');
  }
});

test('two tabs stay in step', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto(LINK);
  for (const [index, tab] of [page, other, other, page].entries()) {
    await press(tab, 'Rock');
    for (const each of [page, other]) await expect(rows(each)).toHaveCount(index + 1);
  }
});

for (const [trouble, script] of Object.entries({
  blocked: `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('No', 'SecurityError'); } })`,
  full: `Storage.prototype.setItem = () => { throw new DOMException('No', 'QuotaExceededError'); }`,
})) {
  test(`${trouble} storage is reported, and loses nothing during the visit`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto('./?opponent=friend&rules=lizard-spock');
    await press(page, 'Paper', /ready/, 'Rock', 'Paper', /ready/, 'Rock');
    await expect(page.getByRole('alert')).toContainText('Not saving');
    await expect(button(page, 'Spock')).toBeInViewport({ ratio: 1 });
    await setUp(page, ['Random']);
    await setUp(page, ['Friend']);
    await expect(score(page)).toHaveText('2–0');
    await expect(page.getByRole('alert')).toContainText('Not saving');
  });
}

test('a corrupt save is reported and kept aside', async ({ page }) => {
  await page.goto(LINK);
  await page.evaluate((key) => localStorage.setItem(key, '{"format":1,"ru'), KEY);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('could not be read');
  await expectAccessible(page);
  await press(page, 'Paper');
  await page.reload();
  await expect(score(page)).toHaveText('1–0');
  expect(await page.evaluate((key) => localStorage.getItem(`${key}:kept-1`), KEY)).toBe(
    '{"format":1,"ru',
  );

  await openDialog(page, 'Your games');
  const download = page.waitForEvent('download');
  await press(page, /^Download .*Kept aside, cannot be read/);
  expect(readFileSync(await (await download).path(), 'utf8')).toBe('{"format":1,"ru');
  await press(page, /^Clear .*Kept aside/);
  await expect(page.getByText('Kept aside, cannot')).toBeHidden();
  await press(page, 'Undo');
  await expect(page.getByText('Kept aside, cannot')).toBeVisible();
});

test('downloaded games load in another browser, names and all, and a clash is the player’s choice', async ({
  page,
  browser,
}) => {
  await page.goto(LINK);
  await press(page, 'Paper', 'Scissors', 'Paper');
  await setUp(page, ['Lizard Spock'], { 'Your name': 'Ada' });
  await press(page, 'Spock');
  await openDialog(page, 'Your games');
  const download = page.waitForEvent('download');
  await press(page, 'Download');
  const file = await (await download).path();

  const other = await (await browser.newContext()).newPage();
  await other.goto(new URL(LINK, page.url()).href);
  await press(other, 'Rock');
  await openDialog(other, 'Your games');
  await chooseFile(other, file);
  await expect(result(other)).toHaveText('Loaded 1 game. Choose which to keep.');
  await expect(button(other, 'Use the file’s 3 rounds')).toBeVisible();
  await press(other, 'Keep mine 1 round');
  await expect(other.locator('.rps-round')).toHaveCount(1);
  await chooseFile(other, file);
  await press(other, /^Use the file/, 'Undo');
  await expect(other.locator('.rps-round')).toHaveCount(1);
  await chooseFile(other, file);
  await press(other, /^Use the file/, 'Close');
  await expect(other.locator('.rps-name').first()).toHaveText('Ada');
  await expect(score(other)).toHaveText('2–1');
  await setUp(other, ['Lizard Spock']);
  await expect(rows(other)).toContainText(['Spock vs rock']);
  await other.context().close();
});

test('a wrong file gets a message, and loses nothing', async ({ page }) => {
  await page.goto(LINK);
  await press(page, 'Paper');
  await openDialog(page, 'Your games');
  await chooseFile(page, 'apps/demo/public/icon-192.png');
  await expect(result(page)).toContainText(
    'icon-192.png was not loaded. It is cut short, or is not',
  );
  await expect(result(page)).toBeInViewport({ ratio: 1 });
  await page.reload();
  await expect(score(page)).toHaveText('1–0');
});

for (const name of ['Clear all', /^Clear Random · Best of 3/]) {
  test(`a double tap on ${name} can be undone, even after the dialog has closed`, async ({
    page,
    isMobile,
  }) => {
    await page.goto(LINK);
    await press(page, 'Paper');
    await setUp(page, ['3']);
    await press(page, 'Paper');
    await openDialog(page, 'Your games');
    const { x, y } = await button(page, name).boundingBox();
    if (isMobile) for (let i = 0; i < 2; i++) await page.touchscreen.tap(x + 20, y + 20);
    else await page.mouse.dblclick(x + 20, y + 20);
    await expect(score(page)).toHaveText('0–0');
    await page.keyboard.press('Escape');
    await openDialog(page, 'Your games');
    await press(page, 'Undo');
    await expect(score(page)).toHaveText('1–0');
    await page.reload();
    await expect(button(page, /^Random · Best of . · Classic 1 round/)).toHaveCount(2);
  });
}

test('the list follows another tab, a row opens its game, and an undo loses no round', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto(LINK);
  await page.goto('./');
  await openDialog(page, 'Your games');
  await press(other, 'Paper', 'Paper');
  await press(page, /^Clear Random.*2 rounds/);
  await expect(score(other)).toHaveText('0–0');
  await press(other, 'Scissors');
  await expect(button(page, /^Random.*1 round/)).toBeVisible();
  await press(page, 'Undo');
  await expect(page.getByText('Kept aside, 1 round')).toBeVisible();
  await press(page, /^Random.*2 rounds/);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(score(page)).toHaveText('2–0');
});

test('a tab whose round could not be stored loses none of those another has played since', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto('./?opponent=random&bestOf=endless');
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      Storage.prototype.setItem = setItem;
      throw new DOMException('No', 'QuotaExceededError');
    };
  });
  await press(page, 'Scissors');
  await press(other, 'Paper', 'Paper', 'Paper');
  await expect(page.getByRole('alert')).toContainText('another tab');
  await press(page, 'Scissors');
  const rounds = await page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith('roshambo:game:'))
      .map(([, text]) => JSON.parse(text).rounds),
  );
  expect(rounds.sort()).toEqual(['101010', '2020']);
});
