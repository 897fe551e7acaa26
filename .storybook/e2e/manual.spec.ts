import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { onlineMessages } from '../../packages/online/src/react/online-messages.ts';
import { chartMessages } from '../../packages/ui/src/messages/chart-messages.ts';
import { forecastMessages } from '../../packages/ui/src/messages/forecast-messages.ts';
import { gameMessages } from '../../packages/ui/src/messages/game-messages.ts';
import { test } from '../../tests/support/browser-checks.ts';
import { serve } from '../../tests/support/serve.ts';
import { typeErrorsIn } from '../../tests/support/type-errors.ts';

const index = JSON.parse(readFileSync('apps/demo/dist/storybook/index.json', 'utf8')).entries;
const entries = Object.values(index);
const pagesOf = (section) =>
  entries.filter(({ type, title }) => type === 'docs' && title.startsWith(section));

let site;
test.beforeAll(async () => (site = await serve('apps/demo/dist')));
test.afterAll(() => site.close());

const openPage = (page, id) => page.goto(`${site.url}storybook/iframe.html?id=${id}&viewMode=docs`);

for (const { id } of pagesOf('Manual/')) {
  test(`${id} has text, and links that lead somewhere`, async ({ page }) => {
    await openPage(page, id);
    await expect(page.locator('#storybook-docs h1')).toBeVisible();
    const links = await page
      .locator('#storybook-docs a[href]')
      .evaluateAll((all) => all.map((link) => link.getAttribute('href')));
    const broken = links.filter(
      (link) => !/^(#|https:)/.test(link) && !(/path=\/docs\/([\w-]+)/.exec(link)?.[1] in index),
    );
    expect(broken).toEqual([]);
  });
}

for (const { id, title } of pagesOf('Components/')) {
  test(`${id} shows code that compiles, and no control breaks it`, async ({ page }) => {
    await openPage(page, id);
    const table = page.locator('.docblock-argstable');
    await expect(table).toContainText('Replacements for any of the words');
    await expect(table.getByText('Set object')).toHaveCount(0);
    await expect(table.locator('.rejt-tree')).toHaveCount(0);

    // The first story stands twice: once above the controls, and once among the rest.
    const count = entries.filter((entry) => entry.title === title).length;
    await expect(page.locator('.docs-story')).toHaveCount(count);
    for (let i = 0; i < count; i++) await page.getByText('Show code').first().click();
    const blocks = page.locator('.sbdocs-preview pre.prismjs');
    await expect(blocks).toContainText(Array(count).fill('export function App('));
    const snippets = await blocks.allTextContents();

    while (await table.getByRole('button', { name: /^Set / }).count()) {
      await table.getByRole('button', { name: /^Set / }).first().click();
    }
    for (const input of await table.locator('input[type=radio], input[type=checkbox]').all()) {
      await input.click({ force: true });
      await page.waitForTimeout(100);
      await expect(page.locator('.docs-story').first().locator('.rps').first()).toBeVisible();
      snippets.push(await blocks.first().textContent());
    }

    await expect(blocks.first()).not.toHaveText(snippets[0]);
    snippets.push(await blocks.first().textContent());

    for (const snippet of snippets) {
      expect(snippet).not.toMatch(/Circular|scripted|isComputer/);
      expect(snippet.split('\n').length).toBeLessThan(30);
    }
    expect(typeErrorsIn([...new Set(snippets)])).toEqual([]);
  });
}

test('the manual has the install commands, and every key of messages', async ({ page }) => {
  await openPage(page, 'manual-introduction--docs');
  await expect(page.locator('#storybook-docs')).toContainText('npm run pack');
  await openPage(page, 'manual-messages--docs');
  const keys = [gameMessages, forecastMessages, chartMessages, onlineMessages].flatMap(Object.keys);
  const listed = page.locator('#storybook-docs td:first-child');
  await expect(listed).toHaveCount(keys.length + 1);
  const names = (await listed.allTextContents()).map((text) => text.split('(')[0].trim());
  expect(names.sort()).toEqual([...keys, 'locale'].sort());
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
  // Storybook's own interface warns of its own deprecations.
  problems.splice(0, Infinity, ...problems.filter((problem) => !problem.includes('/sb-manager/')));
});
