import { expect } from '@playwright/test';
import { test } from '../../tests/support/browser-checks.ts';
import { serve } from '../../tests/support/serve.ts';
import { entries, forgiveStorybook, openPreview, showStory } from './preview.ts';

let site;
test.beforeAll(async () => (site = await serve('apps/demo/dist/storybook')));
test.afterAll(() => site.close());

const docsIn = (page) => page.frameLocator('#storybook-preview-iframe').locator('#storybook-docs');

test('every page has its name and fits a phone, and its links lead somewhere', async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 800 });
  await openPreview(page, site.url);
  const places = new Set();
  const links = [];
  for (const { id, title } of entries.filter(({ type }) => type === 'docs')) {
    const docs = await showStory(page, id);
    await expect(docs.locator('h1')).toHaveText(title.split('/').at(-1));
    const widths = await page
      .locator('html, table')
      .evaluateAll((all) =>
        all.map((each) => each.getBoundingClientRect().left + each.scrollWidth),
      );
    expect.soft(Math.max(...widths), id).toBe(360);
    places.add(`?path=/docs/${id}`);
    const found = await docs
      .locator('a.sbdocs-a:not([href^="http"])')
      .evaluateAll((all) => all.map((link) => [link.getAttribute('href'), link.target]));
    for (const [to, target] of found) links.push({ from: id, to, target });
  }
  // Each component's name links to its page.
  const components = [...places].filter((place) => /components-\w+--docs$/.test(place));
  const fromManual = links.filter(({ from }) => from.startsWith('manual')).map(({ to }) => to);
  expect(fromManual).toEqual(expect.arrayContaining(components));
  expect(links.filter(({ to, target }) => !places.has(to) || target === '_blank')).toEqual([]);
});

test('a link opens its page in a new tab or here, and Back returns', async ({ page, problems }) => {
  await page.goto(`${site.url}?path=/docs/manual-introduction--docs&globals=theme:dark`);
  const link = docsIn(page).locator('a[href*="manual-testing--docs"]');
  const expectTitle = (tab, text) =>
    expect(docsIn(tab).locator('h1', { hasText: text })).toBeInViewport({ timeout: 30_000 });
  const opened = page.context().waitForEvent('page');
  await link.click({ button: 'middle' });
  const tab = await opened;
  await tab.bringToFront();
  await expectTitle(tab, 'Testing');
  await expect(tab.locator('#storybook-explorer-tree')).toBeVisible();
  await tab.close();

  await link.click();
  await expectTitle(page, 'Testing');
  await page.evaluate(() => history.back());
  await expect(link).toBeVisible({ timeout: 15_000 });
  forgiveStorybook(problems);
});

test('the addresses of released pages still open', () => {
  const manual = `api components custom-rules hosting-matches install introduction messages
    online-play protocol running-a-server saving stores testing the-hook the-learning-opponent
    theming translation your-own-backend`;
  const components = `board game history leadchart movebuttons movechart onlinegame outcomechart
    roundforecast roundresult ruleslist scoreboard streakchart`;
  const ids = Object.entries({ manual, components }).flatMap(([part, pages]) =>
    pages.split(/\s+/).map((page) => `${part}-${page}--docs`),
  );
  expect(entries.map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
});
