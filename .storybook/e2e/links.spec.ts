import { expect } from '@playwright/test';
import { test } from '../../tests/support/browser-checks.ts';
import { serve } from '../../tests/support/serve.ts';
import { codeWith, entries, forgiveStorybook, openPreview, showStory } from './preview.ts';

let site;
test.beforeAll(async () => (site = await serve('apps/demo/dist/storybook')));
test.afterAll(() => site.close());

test('every link leads to a page and its heading, in the same tab', async ({ page }) => {
  test.slow();
  await openPreview(page, site.url);
  const places = new Set();
  const links = [];
  for (const { id } of entries.filter(({ type }) => type === 'docs')) {
    const docs = await showStory(page, id);
    await expect(docs.locator('h1')).toBeVisible();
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
  expect(links.length).toBeGreaterThan(0);
  expect(links.filter(({ to, target }) => !places.has(to) || target === '_blank')).toEqual([]);
});

for (const [kind, from, link, heading] of [
  ['another page', 'introduction', 'a[href$="manual-install--docs"]', 'h1#install'],
  ['a heading on another page', 'install', 'a[href$="#jest"]', '#jest'],
  ['a heading on the same page', 'hosting-matches', '.sbdocs-a[href="#results"]', '#results'],
]) {
  test(`a link to ${kind} lands there, and one Back returns`, async ({ page, problems }) => {
    const start = `${site.url}?path=/docs/manual-${from}--docs`;
    await page.goto(start);
    const docs = page.frameLocator('#storybook-preview-iframe').locator('#storybook-docs');
    const title = await docs.locator('h1').textContent();
    const steps = () => page.evaluate(() => history.length);
    const before = await steps();

    await docs.locator(link).first().click();
    await expect(docs.locator(heading)).toBeInViewport({ timeout: 15_000 });
    expect([await steps(), page.context().pages().length]).toEqual([before + 1, 1]);

    await page.evaluate(() => history.back());
    await docs.locator('h1', { hasText: title }).waitFor();
    await expect(docs.locator(heading)).not.toBeInViewport();
    await expect(page).toHaveURL(start);
    forgiveStorybook(problems);
  });
}

const docsIn = (page) => page.frameLocator('#storybook-preview-iframe').locator('#storybook-docs');

for (const [kind, from, link, heading] of [
  ['another page', 'install', 'a[href$="#jest"]', '#jest'],
  ['the same page', 'hosting-matches', '.sbdocs-a[href="#results"]', '#results'],
]) {
  test(`in a new tab, a link to ${kind} gives all of Storybook`, async ({ page, problems }) => {
    await page.goto(`${site.url}?path=/docs/manual-${from}--docs`);
    const opened = page.context().waitForEvent('page');
    await docsIn(page).locator(link).first().click({ button: 'middle' });
    const tab = await opened;
    await tab.bringToFront();
    await docsIn(tab).locator('h1').waitFor();
    await expect(docsIn(tab).locator(heading)).toBeInViewport({ timeout: 15_000 });
    await expect(tab.locator('#storybook-explorer-tree')).toBeVisible();
    forgiveStorybook(problems);
  });
}

test('a linked heading stays in view when the code above it is drawn late', async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/syntaxhighlighter-*', (route) =>
    released.then(() => route.continue()),
  );
  await page.goto(`${site.url}?path=/docs/manual-testing--docs#jest`, { waitUntil: 'commit' });
  await docsIn(page).locator('#jest').waitFor();
  // Lets Storybook's own scroll go by, which comes 200 ms after it has drawn the page.
  await page.waitForTimeout(1500);
  await expect(docsIn(page).locator('.prismjs')).toHaveCount(0);

  release();
  await codeWith(docsIn(page), 'import');
  await expect(docsIn(page).locator('#jest')).toBeInViewport();
});

test("each component's name links to its page", async ({ page }) => {
  await openPreview(page, site.url);
  const docs = await showStory(page, 'manual-components--docs');
  const components = entries.filter(
    ({ type, title }) => type === 'docs' && title.startsWith('Components/'),
  );
  for (const { id, title } of components.filter(({ id }) => !id.includes('online'))) {
    const link = docs.getByRole('link', { name: title.split('/')[1], exact: true }).first();
    await expect(link).toHaveAttribute('href', `?path=/docs/${id}`);
  }
});

test('no page scrolls sideways on a phone', async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 390, height: 800 });
  await openPreview(page, site.url);
  const tooWide = [];
  for (const { id } of entries.filter(({ type }) => type === 'docs')) {
    await expect((await showStory(page, id)).locator('h1')).toBeVisible();
    if (await page.evaluate(() => document.documentElement.scrollWidth > 390)) tooWide.push(id);
  }
  expect(tooWide).toEqual([]);
});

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

// Each released page, where it leads without an anchor, and the anchors that it had below its title.
for (const [old, section, anchors] of [
  ['writing-a-strategy', 'writing-a-strategy', []],
  ['seats-and-countdown', 'whose-screen-it-is', ['watching', 'the-countdown', 'your-own-ending']],
  ['keyboard', 'keyboard', ['hotkeys', 'focus-and-screen-readers', 'double-taps']],
]) {
  test(`the address of ${old} leads to where it was merged`, async ({ page, problems }) => {
    test.slow();
    const places = [['', section], [`#${old}`, section], ...anchors.map((id) => [`#${id}`, id])];
    for (const [anchor, heading] of places) {
      await page.goto(`${site.url}?path=/docs/manual-${old}--docs${anchor}`);
      await docsIn(page).locator('h1').waitFor();
      await expect(docsIn(page).locator(`#${heading}`)).toBeInViewport({ timeout: 15_000 });
    }
    forgiveStorybook(problems);
  });
}
