import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import {
  bothNames,
  button,
  choose,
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
const NAMED = 'apps/demo/src/data/fixtures/games-1-names.json';

const result = (page) => page.getByRole('dialog').getByRole('status');
const listed = (page) => page.getByRole('list', { name: 'Games' }).getByRole('listitem');
const names = (page) => page.locator('.rps-name');

async function download(page) {
  const started = page.waitForEvent('download');
  await press(page, 'Download');
  return (await started).path();
}

async function chooseFile(page, file) {
  const chooser = page.waitForEvent('filechooser');
  await press(page, 'Load a file');
  await (await chooser).setFiles(file);
}

/** A file with many games. */
function copies(count) {
  const save = JSON.parse(readFileSync(NAMED, 'utf8')).games['learning/5/classic'];
  const games = Array(count).fill({ setup: 'learning/5/classic', save });
  const buffer = Buffer.from(JSON.stringify({ roshambo: 2, games }));
  return { name: 'games.json', mimeType: 'application/json', buffer };
}

test.beforeEach(({ page }) => onlyRocks(page));

test('a reload in mid-match keeps the game, names, setup and theme, and announces nothing', async ({
  page,
}) => {
  await page.goto('./');
  await setUp(page, ['Random', '3'], bothNames);
  await press(page, 'Paper', 'Rock');
  await choose(page, 'Theme', 'Dark');
  await page.goto('./');
  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByRole('status')).toBeEmpty();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(19, 18, 31)');
  await press(page, 'Paper');
  await expect(headline(page)).toHaveText('Ada wins the match, 2–0');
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
  await expect(page.getByText('Player, pick your move')).toBeVisible();
  await press(page, 'Paper', /ready/, 'Rock');
  await page.reload();
  await expect(note(page)).toBeHidden();
  await expect(rows(page)).toContainText(['Paper vs rock', 'Rock vs paper']);
});

test('the browser is asked to keep the storage once, when there is a game', async ({ page }) => {
  await page.addInitScript(`navigator.storage.persist = () => (window.name += 'asked')`);
  await page.goto(LINK);
  for (const asked of ['', 'asked', 'asked']) {
    await page.reload();
    await expect(button(page, 'Rock')).toBeVisible();
    expect(await page.evaluate('window.name')).toBe(asked);
    await press(page, 'Rock');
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
    await expect(page.getByRole('alert')).toContainText('not being saved');
    await expect(button(page, 'Spock')).toBeInViewport({ ratio: 1 });
    await setUp(page, ['Random']);
    await setUp(page, ['Friend']);
    await expect(score(page)).toHaveText('2–0');
    await expect(page.getByRole('alert')).toContainText('not being saved');
  });
}

test('a corrupt save is reported and kept aside', async ({ page }) => {
  await page.goto(LINK);
  await page.evaluate(
    () => (localStorage[`roshambo:game:${history.state.key}`] = '{"format":1,"ru'),
  );
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('could not be read');
  await expectAccessible(page);
  await press(page, 'Paper');
  await page.reload();
  await expect(score(page)).toHaveText('1–0');

  await openDialog(page, 'Your games');
  const { games } = JSON.parse(readFileSync(await download(page), 'utf8'));
  expect(games).toContainEqual(expect.objectContaining({ save: '{"format":1,"ru' }));
  await press(page, /^Delete Cannot be read/, 'Delete for good');
  await page.reload();
  await expect(listed(page)).toHaveText([/You. 1–0 .Computer. On screen/]);
});

test('a download has every game, and loading it elsewhere replaces no game and no name', async ({
  page,
  browser,
}) => {
  await page.goto(LINK);
  await press(page, 'Scissors');
  await press(page, 'New game', 'Paper', 'Scissors', 'Paper');
  await setUp(page, ['Lizard Spock'], { 'Your name': 'Ada', 'Their name': 'Hal' });
  await press(page, 'Spock');
  await openDialog(page, 'Your games');
  const file = await download(page);
  await expect(result(page)).toHaveText('Sent 3 games to your downloads, as roshambo-games.json.');

  const other = await (await browser.newContext()).newPage();
  await other.goto(new URL(LINK, page.url()).href);
  await setUp(other, [], { 'Your name': 'Lin' });
  await press(other, 'Rock');
  await openDialog(other, 'Your games');
  await chooseFile(other, file);
  await expect(result(other)).toHaveText('Added 3 games.');
  await chooseFile(other, file);
  await expect(result(other)).toHaveText('Skipped 3 games that you already have.');
  await expect(other.locator('.rps-round')).toHaveCount(1);
  await expect(names(other)).toHaveText(['Lin', 'Computer']);
  await press(other, /^.You. 2–1/);
  await expect(score(other)).toHaveText('2–1');
  await openDialog(other, 'Your games');
  await press(other, /^.Ada/);
  await expect(rows(other)).toContainText(['Spock vs rock']);
  await press(other, 'New game');
  await expect(names(other)).toHaveText(['Lin', 'Hal']);
  await other.context().close();
});

test('with storage full, New game and a load say what is not saved, until there is room', async ({
  page,
}) => {
  await page.goto(LINK);
  await press(page, 'Paper');
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });
  await press(page, 'Paper', 'New game');
  await expect(note(page)).toContainText('Your other game is not saved');
  await openDialog(page, 'Your games');
  await chooseFile(page, NAMED);
  await expect(result(page)).toContainText('Could not save 2 games');
  await expect(listed(page)).toContainText(Array(3).fill('Not saved'));
  await page.evaluate(() => delete localStorage.filler);
  await press(page, /^Delete .Ada.*Grace/, 'Delete for good');
  await page.reload();
  await expect(listed(page)).toContainText([/You. 2–0/, /Ada.*Computer/]);
});

test('Your games has its buttons in view, and Escape answers its question', async ({ page }) => {
  await page.goto(LINK);
  await openDialog(page, 'Your games');
  await chooseFile(page, copies(30));
  await expect(listed(page)).toHaveCount(30);
  await page.getByRole('heading', { name: 'Your games' }).scrollIntoViewIfNeeded();
  for (const name of ['Download', 'Load a file'])
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  await press(page, 'Delete all');
  await page.keyboard.press('Escape');
  await expect(result(page)).toHaveText('Choose a game to play on.');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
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

test('a double tap on Delete, or on an answer, does no more than one tap', async ({
  page,
  isMobile,
}) => {
  await page.goto(LINK);
  await press(page, 'Paper');
  await openDialog(page, 'Your games');
  await chooseFile(page, copies(9));

  for (const [name, gamesLeft, said] of [
    [/^Delete .*Today/, 10, /^Delete .You. 1–0 .Computer., Random · Best of 5, Today, .*\?$/],
    ['Delete for good', 9, /^Deleted: /],
    ['Delete all', 9, 'Delete 9 games on this device?'],
    ['Keep', 9, 'Choose a game to play on.'],
    ['Delete all', 9, 'Delete 9 games on this device?'],
    ['Delete for good', 0, 'Deleted: 9 games on this device.'],
  ]) {
    await button(page, name).evaluate((element) => element.scrollIntoView({ block: 'center' }));
    // Long enough for the next tap to be a first one.
    await page.waitForTimeout(600);
    const { x, y, width, height } = await button(page, name).boundingBox();
    const spot = [x + width / 2, y + height / 2];
    if (isMobile) await Promise.all([1, 2].map(() => page.touchscreen.tap(...spot)));
    else await page.mouse.dblclick(...spot);
    await expect(result(page)).toHaveText(said);
    await expect(listed(page)).toHaveCount(gamesLeft);
  }
  await page.reload();
  await expect(result(page)).toHaveText('No games in this browser yet.');
  await expect(score(page)).toHaveText('0–0');
});

test('the list follows another tab, whose game is replaced once it is deleted', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto(LINK);
  await page.goto('./');
  await openDialog(page, 'Your games');
  await press(other, 'Paper', 'Paper');
  await press(page, /^Delete .You. 2–0/, 'Delete for good');
  await expect(score(other)).toHaveText('0–0');
  await press(other, 'Scissors');
  await press(page, /^.You. 0–1/);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(score(page)).toHaveText('0–1');
});

test('new names start a game of their own, unless they are a correction', async ({ page }) => {
  await page.goto('./?opponent=friend&bestOf=1');
  await press(page, 'Paper', /ready/, 'Rock', /Change$/);
  await page.getByLabel('Your name').fill('Cat');
  await expect(page.getByText(/^.Player. 1–0 .Player 2. stays in Your games/)).toBeVisible();
  await press(page, 'Play', 'Rock', /ready/, 'Paper', /Change$/);
  await page.getByLabel('Their name').fill('Dan');
  await press(page, /just correct the names/);
  await setUp(page, []);
  await expect(headline(page)).toHaveText('Cat, pick your move');
  await expect(rows(page)).toContainText(['Rock vs paper']);
  await expect(page.locator('.rps-moves')).toBeFocused();
  await openDialog(page, 'Your games');
  await expect(listed(page)).toHaveText([/Cat. 0–0 .Dan/, /Player. 1–0 .Player 2/]);
});

test('Setup shows Play however little fits, and changes nothing before it', async ({ page }) => {
  await page.goto(LINK);
  await page.addStyleTag({ content: ':root { font-size: 200% }' });
  await press(page, 'Paper', /Change$/);
  await expect(button(page, 'Play')).toBeInViewport({ ratio: 1 });
  await page.getByLabel('Your name').fill('Ada');
  await page.getByRole('radio', { name: 'Friend on this device' }).check();
  await expect(page.getByLabel('Your name')).toHaveValue('Ada');
  expect(await page.getByRole('dialog').evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  await page.setViewportSize({ width: 640, height: 320 });
  await expect(button(page, 'Play')).toBeInViewport({ ratio: 1 });
  await press(page, 'Cancel');
  await expect(score(page)).toHaveText('1–0');
});

test('New game leaves the old one whole, and a reload or Back finds the very game', async ({
  page,
}) => {
  await page.goto(LINK);
  await press(page, 'Paper', 'Paper');
  await button(page, 'New game').dblclick();
  await expect(note(page)).toContainText('Your other game is kept');
  await page.reload();
  await expect(score(page)).toHaveText('0–0');
  await page.goBack();
  await expect(score(page)).toHaveText('2–0');
});
