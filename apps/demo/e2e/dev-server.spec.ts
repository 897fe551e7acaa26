import { expect } from '@playwright/test';
import { createServer } from 'vite';
import { openDialog, press, rows, test } from './demo.ts';

test('the dev server plays, invites, uses the preloaded font, and says how to start Storybook', async ({
  page,
  isMobile,
}) => {
  test.skip(isMobile, "Two dev servers at once would race for Vite's cache.");
  process.env.SQLITE_PATH = test.info().outputPath('rooms.db');
  const server = await createServer({
    root: 'apps/demo',
    logLevel: 'silent',
    server: { host: '127.0.0.1', port: 0 },
  });
  await server.listen();
  const fonts = new Set();
  page.on('request', (request) => request.resourceType() === 'font' && fonts.add(request.url()));
  await page.goto(server.resolvedUrls.local[0], { waitUntil: 'networkidle' });
  await press(page, 'Rock');
  await expect(rows(page)).toHaveCount(1);
  expect(fonts.size).toBe(1);
  await openDialog(page, 'Components');
  await expect(page.getByRole('dialog')).toContainText('npm run storybook');
  await press(page, 'Close', 'Invite a friend');
  await expect(page.getByText('Waiting for someone to join')).toBeVisible();
  const database = await page.request.get(
    `${server.resolvedUrls.local[0]}@fs/${process.env.SQLITE_PATH}`,
  );
  expect(database.status()).toBe(403);
  await page.close();
  await server.close();
});
