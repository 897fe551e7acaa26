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
  await page.setViewportSize({ width: 390, height: 800 });
  await openPreview(page, site.url);
  const places = new Set();
  const links = [];
  for (const { id, title } of entries.filter(({ type }) => type === 'docs')) {
    const docs = await showStory(page, id);
    await expect(docs.locator('h1')).toHaveText(title.replace(/^\w+\/| \(.*/g, ''));
    const widths = await page
      .locator('html, .docblock-argstable')
      .evaluateAll((all) => all.map((each) => each.scrollWidth));
    expect.soft(Math.max(...widths), id).toBe(390);
    const address = `?path=/docs/${id}`;
    places.add(address);
    const anchors = await docs.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
    for (const anchor of anchors) places.add(`${address}#${anchor}`);
    const found = await docs
      .locator('a.sbdocs-a:not([href^="http"])')
      .evaluateAll((all) => all.map((link) => [link.getAttribute('href'), link.target]));
    for (const [href, target] of found) {
      links.push({ from: id, to: href.replace(/^(?=#)/, address), target });
    }
  }
  // Each component's name links to its page.
  const components = [...places].filter((place) => /components-\w+--docs$/.test(place));
  const fromManual = links.filter(({ from }) => from.startsWith('manual')).map(({ to }) => to);
  expect(fromManual).toEqual(expect.arrayContaining(components));
  expect(links.filter(({ to, target }) => !places.has(to) || target === '_blank')).toEqual([]);
});

for (const [kind, from, link] of [
  ['another page', 'install', 'a[href*="manual-testing--docs"]'],
  ['a heading on the same page', 'hosting-matches', '.sbdocs-a[href="#results"]'],
]) {
  test(`a link to ${kind} opens in a new tab or here, and Back returns`, async ({
    page,
    problems,
  }) => {
    const heading = from === 'install' ? 'h1[id^=testing]' : '#results';
    await page.goto(`${site.url}?path=/docs/manual-${from}--docs&globals=theme:dark`);
    const opened = page.context().waitForEvent('page');
    await docsIn(page).locator(link).first().click({ button: 'middle' });
    const tab = await opened;
    await tab.bringToFront();
    await expect(docsIn(tab).locator('h1')).toBeVisible({ timeout: 30_000 });
    await expect(tab.locator('#storybook-explorer-tree')).toBeVisible();
    await tab.close();

    await docsIn(page).locator(link).first().click();
    await expect(docsIn(page).locator(heading)).toBeInViewport({ timeout: 15_000 });
    await page.evaluate(() => history.back());
    await expect(docsIn(page).locator(`h1#${from}`)).toBeVisible({ timeout: 15_000 });
    await expect(docsIn(page).locator(heading)).not.toBeInViewport();
    forgiveStorybook(problems);
  });
}

test('the addresses of released pages still open', () => {
  const manual = `api architecture benchmarks components custom-rules hosting-matches install
    introduction messages online-play protocol running-a-server saving stores terms testing
    the-demo the-hook the-learning-opponent theming translation your-own-backend`;
  const components = `board game history leadchart movebuttons movechart onlinegame outcomechart
    roundforecast roundresult ruleslist scoreboard streakchart`;
  const ids = Object.entries({ manual, components }).flatMap(([part, pages]) =>
    pages.split(/\s+/).map((page) => `${part}-${page}--docs`),
  );
  expect(entries.map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
});
