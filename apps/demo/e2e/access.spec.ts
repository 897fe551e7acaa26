import { expect } from '@playwright/test';
import {
  bothNames,
  button,
  expectAccessible,
  expectNoSidewaysScroll,
  headline,
  onlyRocks,
  openDialog,
  press,
  rows,
  setUp,
  test,
} from './demo.ts';

test.beforeEach(async ({ page }) => {
  await onlyRocks(page);
  await page.goto('./');
});

for (const colorScheme of ['light', 'dark']) {
  test(`every state of play is accessible in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const checkAfterEach = async (...names) => {
      for (const name of names) {
        await press(page, name);
        await expectAccessible(page);
      }
    };
    await expectAccessible(page);
    await checkAfterEach('Rock');
    await setUp(page, ['Random', '3']);
    await checkAfterEach('Scissors', 'Paper', 'Paper');
    await setUp(page, ['Friend', 'Lizard Spock']);
    await checkAfterEach('Spock', /ready/, 'Lizard');
  });

  test(`every dialog is accessible in ${colorScheme}`, async ({ page, isMobile }) => {
    await page.emulateMedia({ colorScheme });
    await press(page, 'Rock');
    for (const name of [
      ...(isMobile ? ['Menu'] : []),
      /Change$/,
      'Settings',
      'Rules',
      'Embed it',
      'Your games',
    ]) {
      await openDialog(page, name);
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await expect(page.locator('button:focus')).toBeVisible();
    }
    await openDialog(page, 'Your games');
    await press(page, /^Delete .*Learning/);
    await expectAccessible(page);
  });
}

test('friends play a whole match by keyboard, and the focus never falls to the page', async ({
  page,
}) => {
  await setUp(page, ['Friend', '1'], bothNames);
  await expect(button(page, 'Rock')).toBeEnabled();
  await button(page, 'Rock').focus();
  for (const key of ['Enter', 'Enter', 'Tab', 'Tab', 'Space']) {
    await page.keyboard.press(key);
    await expect(page.locator('.rps-board :focus')).toBeEnabled();
  }
  await expect(headline(page)).toHaveText('Grace wins the match, 1–0');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Rematch')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('group', { name: 'Ada, pick your move' })).toBeFocused();
});

test('hotkeys work anywhere on the page but a field, and a held key plays once', async ({
  page,
}) => {
  await setUp(page, ['Random', 'Endless']);
  for (const key of ['r', '2', 'Enter']) {
    if (key === 'Enter') await button(page, 'Scissors').focus();
    for (let i = 0; i < 3; i++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await expect(rows(page)).toContainText(['Scissors vs', 'Paper vs', 'Rock vs']);
  await expect(rows(page)).toHaveCount(3);

  await press(page, /Change$/);
  await page.getByLabel('Your name').pressSequentially('rps1');
  await page.keyboard.press('Escape');
  await page.keyboard.press('r');
  await expect(rows(page)).toHaveCount(4);
});

test('Enter goes from name to name, and by way of Play to the moves', async ({ page }) => {
  await press(page, /Change$/);
  await page.getByLabel('Your name').pressSequentially('Ada');
  // As Safari sends the Enter that confirms a composed word.
  await page.getByLabel('Your name').dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await page.keyboard.type('m\nGrace\n');
  await expect(page.locator('.rps-name')).toHaveText(['Adam', 'Grace']);
  await expect(page.locator('.rps-moves')).toBeFocused();
});

test('it plays at 200% zoom, in forced colours, without motion', async ({ page }) => {
  // Zoom halves the viewport; 320 px is the narrowest that WCAG asks for.
  const { width, height } = page.viewportSize();
  await page.setViewportSize({ width: Math.max(320, width / 2), height: height / 2 });
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
  await press(page, 'Paper');
  await expect(page.locator('.rps-slot').first()).toHaveCSS('animation-name', 'none');
  await expect(button(page, 'Rock')).toHaveCSS('border-color', 'rgb(0, 0, 0)');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
