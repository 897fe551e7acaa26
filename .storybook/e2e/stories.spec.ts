import { expect } from '@playwright/test';
import {
  button,
  press,
  expectAccessible,
  expectNoSidewaysScroll,
  test,
} from '../../tests/support/browser-checks.ts';
import { serve } from '../../tests/support/serve.ts';
import { entries, openPreview, showStory } from './preview.ts';

let site;
test.beforeAll(async () => (site = await serve('apps/demo/dist/storybook')));
test.afterAll(() => site.close());

const stories = entries.filter(({ type }) => type === 'story');

for (const title of new Set(stories.map((story) => story.title))) {
  test(`the stories of ${title} are accessible, light and dark, and fit 280 px`, async ({
    page,
  }) => {
    test.slow();
    const wide = page.viewportSize();
    await openPreview(page, site.url);
    for (const { id } of stories.filter((story) => story.title === title)) {
      await test.step(id, async () => {
        await page.setViewportSize(wide);
        const story = await showStory(page, id);
        await expect(story.locator('.rps, button').first()).toBeVisible();
        for (const scheme of ['light', 'dark']) {
          await story.evaluate((host, value) => (host.style.colorScheme = value), scheme);
          await expectAccessible(page, '#storybook-root');
        }
        await page.setViewportSize({ width: 280, height: 640 });
        await expectNoSidewaysScroll(page);
      });
    }
  });
}

test('two seats on one Match play a whole match, with a countdown', async ({ page }) => {
  await openPreview(page, site.url);
  const story = await showStory(page, 'manual-examples--two-seats');
  const [ada, grace] = await story.locator('.rps-game').all();
  const places = () =>
    Promise.all([ada, grace].map((game) => game.locator('.rps-controls').boundingBox()));
  const before = await places();
  for (const score of ['0–0', '1–0']) {
    await press(ada, 'Paper');
    await expect(ada).toContainText('Waiting for Grace');
    await expect(button(ada, 'Rock')).toHaveCSS('opacity', '0.45');
    await expect(button(ada, 'Paper')).toBeFocused();
    await expect(grace).toContainText('Ada has picked');
    expect(await places()).toEqual(before);
    await press(grace, 'Rock');
    await expect(ada.locator('.rps-board[data-state=revealing] .rps-score')).toHaveText(score);
  }
  await expect(ada.locator('.rps-headline')).toHaveText('You win the match, 2–0');
  await expect(grace.locator('.rps-headline')).toHaveText('Ada wins the match, 2–0');
  expect(await places()).toEqual(before);
  await press(grace, 'Rematch');
  await expect(ada.locator('.rps-score')).toHaveText('0–0');
});
