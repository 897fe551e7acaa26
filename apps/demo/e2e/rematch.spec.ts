import { expectRematchClearOfMoves, onlyRocks, press, setUp, test } from './demo.ts';

test.use({ hasTouch: true });

for (const [width, height] of [
  [360, 640],
  [568, 272],
]) {
  test(`Rematch is in view, and clear of the moves, at ${width}×${height}`, async ({ page }) => {
    await onlyRocks(page);
    await page.setViewportSize({ width, height });
    await page.goto('./');
    await setUp(page, ['Random', '1']);
    await press(page, 'Scissors');
    await page.evaluate(() => scrollTo(0, 0));
    await expectRematchClearOfMoves(page);
  });
}
