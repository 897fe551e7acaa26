import { expect } from '@playwright/test';
import { build } from 'vite';
import { serve } from '../../../tests/support/serve.ts';
import { bothNames, button, openDialog, press, rows, setUp, test } from './demo.ts';

const untilInstalled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('the address follows the setup, and a bad parameter gets the default', async ({ page }) => {
  await page.goto('./?opponent=cat&bestOf=3&rules=lizard-spock');
  await expect(page).toHaveURL(/\/\?opponent=learning&bestOf=3&rules=lizard-spock$/);
  await expect(button(page, 'Spock')).toBeVisible();
  await setUp(page, ['Friend']);
  await expect(page).toHaveURL(/opponent=friend/);
});

test('the rules follow the setup, and keys rest while they show or are off', async ({ page }) => {
  await page.goto('./?rules=lizard-spock');
  await openDialog(page, 'Rules');
  await expect(page.getByText('Spock smashes scissors')).toBeVisible();
  await page.keyboard.press('r');
  await press(page, 'Turn keys off', 'Close');
  await page.keyboard.press('r');
  await press(page, 'Paper');
  await expect(rows(page)).toHaveCount(1);
});

test('"Embed it" copies the code for the setup', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('./');
  await setUp(page, ['Friend', '3'], bothNames);
  await openDialog(page, 'Embed it');
  await press(page, 'Copy code');
  await expect(page.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /player2={{ name: "Grace" }}\s+bestOf=\{3\}/,
  );
});

test('"Components" opens Storybook, past the service worker', async ({ page, isMobile }) => {
  await page.goto('./');
  await untilInstalled(page);
  if (isMobile) await press(page, 'Menu');
  await page.getByRole('link', { name: 'Components' }).click();
  await expect(
    page
      .frameLocator('#storybook-preview-iframe')
      .getByRole('heading', { name: 'Lay it out yourself' }),
  ).toBeVisible({ timeout: 30_000 });
});

test('it can be installed, and plays offline from any link', async ({ page }) => {
  const site = await serve('apps/demo/dist');
  await page.goto(site.url);
  await untilInstalled(page);
  const devTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  site.close();
  await page.goto(`${site.url}?rules=lizard-spock`);
  await press(page, 'Spock');
  await page.reload();
  await expect(rows(page)).toHaveCount(1);
});

test('a new release reaches a returning player, whose game goes on', async ({ page }, {
  outputDir,
}) => {
  const release = (title) =>
    build({
      root: 'apps/demo',
      logLevel: 'silent',
      build: { outDir: outputDir, emptyOutDir: true },
      plugins: [
        {
          name: 'title',
          transformIndexHtml: (html) => html.replace(/<title>[^<]*/, `<title>${title}`),
        },
      ],
    });
  await release('First');
  const site = await serve(outputDir);
  await page.goto(site.url);
  await untilInstalled(page);
  await press(page, 'Rock');

  await release('Second');
  await page.reload();
  await expect(page).toHaveTitle('Second', { timeout: 30_000 });
  await expect(rows(page)).toHaveCount(1);
  site.close();
});
