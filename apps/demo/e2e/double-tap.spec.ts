import { expect } from '@playwright/test';
import { button, openDialog, press, rows, test } from './demo.ts';

/** Two taps on a phone, and a double click elsewhere. */
async function doubleTap(page, isMobile, target) {
  const { x, y, width, height } = await target.boundingBox();
  const spot = [x + width / 2, y + height / 2];
  // Long enough for the next tap to be a first one.
  await page.waitForTimeout(500);
  if (isMobile) await Promise.all([1, 2].map(() => page.touchscreen.tap(...spot)));
  else await page.mouse.dblclick(...spot);
}

test.beforeEach(({ page }) => page.goto('./?opponent=random&bestOf=endless'));

test('a dialog that opens under a double tap stays open', async ({ page, isMobile }) => {
  await doubleTap(page, isMobile, button(page, 'Rules'));
  await expect(page.getByRole('dialog', { name: 'Rules' })).toBeVisible();
  await button(page, 'Close').press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a dialog that closes over a move does not play it', async ({ page, isMobile }) => {
  const { x, y, width, height } = await button(page, 'Rock').boundingBox();
  await press(page, 'Rules');
  await button(page, 'Close').evaluate(
    (close, style) => close.setAttribute('style', style),
    `position: fixed; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`,
  );
  await doubleTap(page, isMobile, button(page, 'Close'));
  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page, 'Paper');
  await expect(rows(page)).toHaveText([/Paper vs/]);
});

test('a question in a dialog is not answered by the tap that asked it', async ({
  page,
  isMobile,
}) => {
  await press(page, 'Rock');
  await openDialog(page, 'Your games');
  await doubleTap(page, isMobile, button(page, 'Delete all'));
  await expect(button(page, 'Delete for good')).toBeVisible();
});

test('a page that shifts as a match ends starts no rematch', async ({ page, isMobile }) => {
  await page.addInitScript(() => (Math.random = () => 0.5));
  await page.goto('./?opponent=random&bestOf=1&rules=lizard-spock');
  await button(page, 'Rock').evaluate((rock) => rock.scrollIntoView());
  await doubleTap(page, isMobile, button(page, 'Rock'));
  await expect(button(page, 'Rematch')).toBeVisible();
});

test('both taps count on a move', async ({ page, isMobile }) => {
  await doubleTap(page, isMobile, button(page, 'Rock'));
  await expect(rows(page)).toHaveCount(2);
});
