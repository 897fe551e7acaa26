import { expect } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { onlineMessages } from '../../packages/online/src/react/online-messages.ts';
import { chartMessages } from '../../packages/ui/src/messages/chart-messages.ts';
import { forecastMessages } from '../../packages/ui/src/messages/forecast-messages.ts';
import { gameMessages } from '../../packages/ui/src/messages/game-messages.ts';
import { readingMessages } from '../../packages/ui/src/messages/reading-messages.ts';
import { EXAMPLE_FOLDERS } from '../../scripts/examples.ts';
import { button, press, test } from '../../tests/support/browser-checks.ts';
import { serve } from '../../tests/support/serve.ts';
import {
  codeWith,
  entries,
  forgiveStorybook,
  loadStories,
  openPreview,
  showStory,
} from './preview.ts';

const componentPages = entries.filter(
  ({ type, title }) => type === 'docs' && title.startsWith('Components/'),
);

// tests/hosts/snippets.spec.ts runs these files in an app that has the tarballs.
const examples = EXAMPLE_FOLDERS.flatMap((folder) =>
  readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, 'utf8').trim()),
);

let site;
test.beforeAll(async () => (site = await serve('apps/demo/dist')));
test.afterAll(() => site.close());

async function openPage(page, id) {
  await openPreview(page, `${site.url}storybook/`);
  await showStory(page, id);
}

for (const { id, title } of componentPages) {
  test(`${id} has only whole files as code, and controls that work`, async ({ page }) => {
    await openPage(page, id);
    const stories = entries.filter((each) => each.title === title && /Example$/.test(each.name));
    const code = page.locator('.sbdocs-preview pre.prismjs');
    await code.first().waitFor();
    await expect(code).toContainText(stories.map(() => `<${title.replace('Components/', '')}`));
    for (const text of await code.allTextContents()) expect(examples).toContain(text.trim());
    await expect(page.getByText('Show code')).toHaveCount(0);

    const table = page.locator('.docblock-argstable');
    await expect(table.first()).toContainText('Replacements for any of the words');
    await expect(table.getByText('Set object')).toHaveCount(0);
    await expect(table.locator('.rejt-tree')).toHaveCount(0);

    const story = page.locator('.sb-anchor:not([id$="example"]) .host-page').first();
    await expect(story.locator('.rps').first()).toBeVisible();
    const looks = new Set([await story.innerHTML()]);
    const unset = table.getByRole('button', { name: /^Set / });
    await unset.evaluateAll((buttons) => buttons.forEach((button) => button.click()));
    await expect(unset).toHaveCount(0, { timeout: 30_000 });
    for (const input of await table.locator('input[type=radio], input[type=checkbox]').all()) {
      // A switch's input is hidden, so a click of the mouse would miss it.
      await input.dispatchEvent('click');
      await page.waitForTimeout(100);
      await expect(story.locator('.rps').first()).toBeVisible();
      looks.add(await story.innerHTML());
    }
    await expect.poll(async () => looks.add(await story.innerHTML()).size).toBeGreaterThan(1);
  });
}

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
  expect(unfilled).toEqual(['locale', 'moves', 'verbs', 'names']);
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

const firstExample = (page) => page.locator('#storybook-docs .host-page').first();

const teachingPages = `introduction components the-hook theming translation custom-rules saving
  the-learning-opponent your-own-backend online-play`.split(/\s+/);

for (const name of teachingPages) {
  test(`manual-${name} begins with an example that plays, and its code`, async ({ page }) => {
    await openPage(page, `manual-${name}--docs`);
    const first = page
      .locator('#storybook-docs')
      .locator('.sbdocs-preview, pre, table, h2')
      .first();
    await expect(first).toHaveClass(/sbdocs-preview/);
    expect(examples).toContain((await codeWith(first, 'import')).trim());

    const example = firstExample(page);
    if (name === 'online-play') await press(example, 'Invite a friend', 'Join');
    const move = example.locator('button[data-move], button:text-is("rock")').first();
    const played = /wins? the round|Tie|gana la|Empate|You played|has picked/;
    await expect(example).not.toContainText(played);
    await move.click();
    await expect(example).toContainText(played);
  });
}

test('a saved game outlasts a remount and a reload', async ({ page }) => {
  await openPage(page, 'manual-saving--docs');
  const example = firstExample(page);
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
  await openPage(page, 'manual-the-learning-opponent--docs');
  const example = firstExample(page);
  await press(example, 'Rock', 'Rock');
  await expect(example.locator('.rps-reason + *')).toContainText('%');
  await expect(example.locator('button.rps-read')).toHaveCount(2);
});

test('two seats play online from the invitation to the end, and start afresh', async ({ page }) => {
  await openPage(page, 'manual-online-play--docs');
  const example = firstExample(page);
  const [ada, grace] = [0, 1].map((seat) => example.locator('.rps-game').nth(seat));
  await press(example, 'Invite a friend');
  await expect(button(ada, 'Copy link')).toBeVisible();
  await expect(grace).toContainText('Ada invites you to play');
  await press(grace, 'Join');
  for (const score of ['1–0', '2–0']) {
    await press(ada, 'Paper');
    await press(grace, 'Rock');
    await expect(ada.locator('.rps-score')).toHaveText(score);
    await expect(example.locator('[data-state=revealing]')).toHaveCount(0);
  }
  await expect(ada.locator('.rps-headline')).toHaveText('You win the match, 2–0');
  await expect(grace.locator('.rps-headline')).toHaveText('Ada wins the match, 2–0');

  await showStory(page, 'manual-terms--docs');
  await showStory(page, 'manual-online-play--docs');
  await press(example, 'Invite a friend', 'Join');
  await expect(ada.locator('.rps-score')).toHaveText('0–0');
});

test("each page's heading is its name in the sidebar", async ({ page }) => {
  test.slow();
  await openPreview(page, `${site.url}storybook/`);
  const pages = entries.filter(({ type, title }) => type === 'docs' && title.startsWith('Manual/'));
  for (const { id, title } of pages) {
    const docs = await showStory(page, id);
    await expect(docs.locator('h1')).toHaveText(title.replace('Manual/', ''));
  }
});

test('search finds a page by the word that people would type', async ({ page, problems }) => {
  await page.goto(`${site.url}storybook/?path=/docs/manual-terms--docs`);
  for (const [word, name] of Object.entries({
    save: 'saving',
    storage: 'saving',
    language: 'translation',
    translate: 'translation',
    hook: 'the-hook',
    seat: 'the-hook',
    countdown: 'the-hook',
    theme: 'theming',
    keyboard: 'components',
    strategy: 'the-learning-opponent',
    useRockPaperScissors: 'the-hook',
  })) {
    await page.locator('#storybook-explorer-searchfield').fill(word);
    await expect(page.locator(`[role=option][data-id="manual-${name}--docs"]`), word).toBeVisible();
  }
  await page.getByRole('option').first().click();
  await expect(page).toHaveURL(/manual-the-hook--docs/);
  forgiveStorybook(problems);
});
