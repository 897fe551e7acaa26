import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import {
  button,
  expectRematchClearOfMoves,
  press,
  test,
} from '../../tests/support/browser-checks.ts';
import { serve } from '../../tests/support/serve.ts';
import { expectMovesToStayPut } from '../../tests/support/steady-moves.ts';
import { entries, openPreview, showStory } from './preview.ts';

let site;
test.beforeAll(async () => (site = await serve('apps/demo/dist/storybook')));
test.afterAll(() => site.close());

// An example takes no args, so it cannot be given another language.
const stories = entries.filter(
  ({ type, title, name }) =>
    type === 'story' && title.startsWith('Components/') && !/Example$|^Dark$/.test(name),
);

/** Gives the story on screen the built messages of a language, and waits until it is redrawn. */
const translate = (page, storyId, language) =>
  page.evaluate(
    async ([storyId, language]) => {
      const files = ['ui', 'online'].map((name) => `/packages/${name}/dist/locales/${language}.js`);
      const modules = await Promise.all(files.map((file) => import(file)));
      const messages = Object.assign({}, ...modules.flatMap(Object.values));
      document.documentElement.dir = language === 'ar' ? 'rtl' : 'ltr';
      await new Promise((resolve) => {
        window.__STORYBOOK_ADDONS_CHANNEL__.once('storyFinished', resolve);
        window.__STORYBOOK_PREVIEW__.onUpdateArgs({ storyId, updatedArgs: { messages } });
      });
    },
    [storyId, language],
  );

/** Runs in the page. Lists the words that are split between lines, or stick out of their box. */
function faultsIn(root) {
  const faults = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    // These are hidden, or end in an ellipsis by design.
    if (text.parentElement.closest('.rps-sr-only, .rps-link, .rps-turn')) continue;
    const box = text.parentElement.closest('button, .rps-read, .rps')?.getBoundingClientRect();
    if (!box) continue;
    const component = text.parentElement.closest('.rps');
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{M}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const parts = [...range.getClientRects()];
      const isSplit = parts.some(({ top }) => top > parts[0].top + parts[0].height / 2);
      const width = parts.reduce((sum, part) => sum + part.width, 0);
      const isLongName = !!text.parentElement.closest('.rps-name') && width > component.clientWidth;
      if (isSplit && !isLongName) faults.push(`"${word}" is split`);
      if (parts.some(({ left, right }) => left < box.left - 1 || right > box.right + 1))
        faults.push(`"${word}" sticks out`);
    }
  }
  return faults;
}

for (const title of new Set(stories.map((story) => story.title))) {
  test(`no word of ${title} breaks in large text on a phone, in any language`, async ({ page }) => {
    test.slow();
    await page.route('**/packages/*/dist/**', (route) => {
      const code = readFileSync(`.${new URL(route.request().url()).pathname}`, 'utf8');
      // A browser cannot resolve a package's name.
      const body = code.replace(/@roshambo\/ui\/(locales\/\w+)/, '/packages/ui/dist/$1.js');
      return route.fulfill({ body, contentType: 'text/javascript' });
    });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await openPreview(page, site.url);
    await page.addStyleTag({ content: ':root { font-size: 200% } .host-page { padding: 8px }' });
    const faults = new Set();
    for (const { id, name } of stories.filter((story) => story.title === title)) {
      const story = await showStory(page, id);
      if (name !== 'Joining') await expect(story).not.toContainText('Joining…');
      for (const language of ['en', 'de', 'es', 'ar']) {
        if (language !== 'en') await translate(page, id, language);
        for (const width of [320, 360]) {
          await page.setViewportSize({ width, height: 640 });
          for (const fault of await story.evaluate(faultsIn)) faults.add(`${id}: ${fault}`);
          const widthOfPage = await page.evaluate(() => document.documentElement.scrollWidth);
          if (widthOfPage > width) faults.add(`${id}: scrolls sideways`);
        }
      }
      await page.evaluate(() => (document.documentElement.dir = 'ltr'));
    }
    expect([...faults]).toEqual([]);
  });
}

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  for (const [width, height] of [
    [360, 640],
    [568, 272],
  ]) {
    test(`Game's Rematch is in view, and clear of the moves, at ${width}×${height}`, async ({
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await page.goto(`${site.url}iframe.html?id=components-game--empty&args=bestOf:1`);
      const rock = button(page, 'Rock');
      await expect(async () => {
        // A draw calls for another tap. A result that is only slow to show does not.
        if (await rock.isEnabled()) await rock.tap({ timeout: 1000 });
        await expect(button(page, 'Rematch')).toBeVisible({ timeout: 500 });
      }).toPass({ timeout: 20_000 });
      await expectRematchClearOfMoves(page);
    });
  }
});

test.describe('at 200% text on a phone', () => {
  test.use({ viewport: { width: 320, height: 640 } });

  async function open(page, story) {
    await page.goto(`${site.url}iframe.html?id=components-${story}`);
    await page.addStyleTag({ content: ':root { font-size: 200% } .host-page { padding: 8px }' });
  }

  for (const story of ['game--countdown&args=bestOf:3', 'board--example']) {
    test(`the moves of ${story} stay put for a whole match`, async ({ page }) => {
      await open(page, story);
      await expectMovesToStayPut(page);
    });
  }

  test("the page's scroll does not give away the first friend's pick", async ({ page }) => {
    const scrolls = [];
    for (const move of ['Rock', 'Scissors']) {
      await open(page, 'board--two-players');
      await button(page, move).evaluate((it) => it.scrollIntoView({ block: 'end' }));
      await press(page, move);
      await expect(button(page, /ready/)).toBeInViewport({ ratio: 1 });
      scrolls.push(await page.evaluate(() => scrollY));
    }
    expect(scrolls[0]).toBe(scrolls[1]);
  });
});
