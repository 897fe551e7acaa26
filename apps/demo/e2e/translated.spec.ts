import { expect } from '@playwright/test';
import { translate } from '../../../tests/support/translate.ts';
import { bothNames, onlyRocks, openDialog, press, setUp, test } from './demo.ts';

test('a translated page keeps working, and keeps its text current', async ({ page }) => {
  await onlyRocks(page);
  await page.addInitScript(
    `new MutationObserver(() => document.body && (${translate})()).observe(document, { childList: true, subtree: true })`,
  );
  await page.goto('./?opponent=random&bestOf=1');
  await press(page, 'Paper', 'Rematch', 'Scissors', 'Rematch', 'Paper');
  await expect(page.locator('.matches-won')).toHaveText('Matches: You 2, Computer 1');
  await expect(page.locator('.rps-scoreboard .rps-sr-only')).toContainText('You 1, Computer 0');
  await expect(page.locator('.matches-won font')).toHaveCount(5);

  await setUp(page, ['Endless', 'Friend', 'Lizard Spock'], bothNames);
  await press(page, 'Spock', /ready/, 'Rock');
  await expect(page.getByRole('button', { name: /Change$/ })).toContainText('Friend · Endless');
  for (const name of ['Rules', 'Settings', 'Embed it']) {
    await openDialog(page, name);
    await press(page, 'Close');
  }
  await openDialog(page, 'Your games');
  await press(page, 'Delete all', 'Delete for good');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(
    'Deleted: 2 games on this device.',
  );
});
