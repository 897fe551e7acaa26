import { expect } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { onlineMessages } from '../../packages/online/src/react/online-messages.ts';
import { chartMessages } from '../../packages/ui/src/messages/chart-messages.ts';
import { forecastMessages } from '../../packages/ui/src/messages/forecast-messages.ts';
import { gameMessages } from '../../packages/ui/src/messages/game-messages.ts';
import { readingMessages } from '../../packages/ui/src/messages/reading-messages.ts';
import { EXAMPLE_FOLDERS } from '../../scripts/examples.ts';
import { press, test } from '../../tests/support/browser-checks.ts';
import { serve } from '../../tests/support/serve.ts';
import {
  codeWith,
  entries,
  forgiveStorybook,
  loadStories,
  openPreview,
  showStory,
} from './preview.ts';

// tests/hosts/snippets.spec.ts runs these files in an app that has the tarballs.
const examples = EXAMPLE_FOLDERS.flatMap((folder) =>
  readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, 'utf8').trim()),
);

let site;
test.beforeAll(async () => (site = await serve('apps/demo/dist')));
test.afterAll(() => site.close());

/** Opens a page of the manual, and returns its first example. */
async function openPage(page, id) {
  await openPreview(page, `${site.url}storybook/`);
  return (await showStory(page, id)).locator('.host-page').first();
}

const teachingPages = `introduction components the-hook theming translation custom-rules saving
  the-learning-opponent your-own-backend online-play seats keyboard`.split(/\s+/);

test('each page that teaches begins with an example, whose code is a whole app', async ({
  page,
}) => {
  test.slow();
  await openPreview(page, `${site.url}storybook/`);
  const components = entries.map(({ id }) => id).filter((id) => /^components-.*--docs$/.test(id));
  for (const id of [...components, ...teachingPages.map((name) => `manual-${name}--docs`)]) {
    const docs = await showStory(page, id);
    const first = docs.locator('.sbdocs-preview, pre, table, h2').first();
    expect(await codeWith(first, 'import'), id).toContain('export default function');
    const code = docs.locator('.sbdocs-preview pre.prismjs');
    for (const text of await code.allTextContents()) expect(examples).toContain(text.trim());
    expect(await docs.locator('.docs-story').count(), id).toBeLessThanOrEqual(6);
    await expect(docs.getByText(/^(Show code|Set object)$/)).toHaveCount(0);
  }
});

test('no controls give a game both a seat and a friend, who would have no screen', async ({
  page,
}) => {
  const stories = await loadStories(page, `${site.url}storybook/`);
  const games = stories.filter(({ id }) => /^components-(game|board|onlinegame)--/.test(id));
  const canSet = (prop) =>
    games.filter(({ args, controls }) => args[prop] || controls.includes(prop));
  const [seated, withFriend] = [canSet('seat'), canSet('player2')];
  expect(Math.min(seated.length, withFriend.length)).toBeGreaterThan(0);
  expect(seated.filter((story) => withFriend.includes(story)).map(({ id }) => id)).toEqual([]);
});

test('Messages has every key, and each sentence filled in', async ({ page }) => {
  await openPage(page, 'manual-messages--docs');
  const files = [gameMessages, forecastMessages, readingMessages, chartMessages, onlineMessages];
  const keys = files.flatMap(Object.keys);
  const listed = page.locator('#storybook-docs td:first-child');
  await expect(listed).toHaveCount(keys.length + 1);
  const names = (await listed.allTextContents()).map((text) => text.split('(')[0].trim());
  expect(names.toSorted()).toEqual([...keys, 'locale'].sort());

  const english = await page.locator('#storybook-docs td:last-child').allInnerTexts();
  const unfilled = names.filter((_, row) => !/^“(?!.*(undefined|NaN))/.test(english[row]));
  expect(unfilled).toEqual(['locale']);
  expect(english).toEqual(
    expect.arrayContaining(['“Ada wins the match, 2–1”', '“Ada invites you to play”']),
  );
});

test("it bears the project's name, links to the demo, and leaves the game's keys alone", async ({
  page,
  problems,
}) => {
  await page.goto(
    `${site.url}storybook/?path=/story/components-game--empty&args=hotkeys:!true;bestOf:!null`,
  );
  const story = page.frameLocator('#storybook-preview-iframe');
  await story.getByRole('button', { name: 'Rock' }).click();
  await page.keyboard.type('123spr', { delay: 150 });
  await expect(story.locator('.rps-round')).toHaveCount(7);
  await expect(page).toHaveTitle(/Roshambo$/);
  await page.getByRole('link', { name: /Roshambo/ }).click();
  await expect(page.getByRole('button', { name: /Change$/ })).toBeVisible();
  forgiveStorybook(problems);
});

test('a saved game outlasts a remount and a reload', async ({ page }) => {
  const example = await openPage(page, 'manual-saving--docs');
  const score = example.locator('.rps-score');
  await page.evaluate(() => (Math.random = () => 0.9));
  await press(example, 'Rock');
  await expect(score).toHaveText('1–0');

  const game = await example.locator('.rps-game').elementHandle();
  await press(example, 'Remount the game');
  expect(await game.evaluate((element) => element.isConnected)).toBe(false);
  await expect(score).toHaveText('1–0');
  await openPage(page, 'manual-saving--docs');
  await expect(score).toHaveText('1–0');
});

test("the opponent's example shows its forecast and its reading", async ({ page }) => {
  const example = await openPage(page, 'manual-the-learning-opponent--docs');
  await press(example, 'Rock', 'Rock');
  await expect(example.locator('.rps-reason + *')).toContainText('%');
  await expect(example.locator('button.rps-read')).toHaveCount(2);
});

test('a dark system darkens the sidebar, the page and its game', async ({ page, problems }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`${site.url}storybook/`);
  const docs = page.frameLocator('#storybook-preview-iframe');
  for (const part of [
    page.locator('body'),
    docs.locator('.sbdocs-wrapper'),
    docs.locator('.host-page'),
  ])
    await expect(part).toHaveCSS('background-color', /^rgb\(\d\d, \d\d, \d\d\)/, {
      timeout: 30_000,
    });
  forgiveStorybook(problems);
});

test('the components are in view, and search finds a page by a likely word', async ({
  page,
  problems,
}) => {
  await page.goto(`${site.url}storybook/`);
  for (const id of ['components-game', 'components-streakchart', 'manual-start-here'])
    await expect(page.locator(`[data-item-id=${id}]`)).toBeInViewport({ timeout: 30_000 });
  for (const [word, name] of Object.entries({
    card: 'card',
    hotkeys: 'keyboard',
    localStorage: 'saving',
    Redis: 'redis',
    prize: 'prize',
    language: 'translation',
    countdown: 'seats',
    theme: 'theming',
    strategy: 'strategies',
    multiplayer: 'online-play',
    'Next.js': 'online-play',
    i18n: 'translation',
    CSS: 'theming',
    useRockPaperScissors: 'the-hook',
  })) {
    await page.locator('#storybook-explorer-searchfield').fill(word);
    await expect(page.locator(`[role=option][data-id="manual-${name}--docs"]`), word).toBeVisible();
    await expect(page.locator('[role=option][data-id^=manual-examples]')).toHaveCount(0);
  }
  await page.getByRole('option').first().click();
  await expect(page).toHaveURL(/manual-the-hook--docs/);
  forgiveStorybook(problems);
});
