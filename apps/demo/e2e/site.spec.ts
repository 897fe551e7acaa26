import { expect } from '@playwright/test';
import { serve } from '../../../tests/support/serve.ts';
import { bothNames, button, choose, note, openDialog, press, rows, setUp, test } from './demo.ts';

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
  await expect(page.getByRole('dialog').getByText('Spock smashes scissors')).toBeVisible();
  await page.keyboard.press('r');
  await press(page, 'Close');
  await choose(page, 'Keys', 'Off');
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
  await expect(page.getByText('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /player2={{ name: "Grace" }}\s+bestOf=\{3\}\s+hotkeys=/,
  );
});

test('"Components" opens Storybook, past the service worker', async ({ page, isMobile }) => {
  await page.goto('./');
  await untilInstalled(page);
  if (isMobile) await press(page, 'Menu');
  await page.getByRole('link', { name: 'Components' }).click();
  await expect(
    page.frameLocator('#storybook-preview-iframe').getByRole('heading', { name: 'Start here' }),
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
  const licences = await page.evaluate(async () => (await fetch('licences.txt')).text());
  expect(licences).toContain('SIL Open Font License');
});

test('offline, "Components" says so, and leads back', async ({ page, isMobile }) => {
  const site = await serve('apps/demo/dist');
  await page.goto(site.url);
  await untilInstalled(page);
  site.close();
  if (isMobile) await press(page, 'Menu');
  await page.getByRole('link', { name: 'Components' }).click();
  await expect(page.getByRole('heading')).toHaveText('Components needs a connection');
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await expect(button(page, 'Rock')).toBeVisible();
});

test("a link's preview has a picture, which is not kept for offline use", async ({ page }) => {
  await page.goto('./');
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
  expect(await tag('title')).toBe(await page.title());
  expect(await tag('description')).toContain('against a friend');
  const picture = await page.request.get(await tag('image'));
  expect((await picture.body()).toString('latin1', 1, 4)).toBe('PNG');
  expect(await (await page.request.get('sw.js')).text()).not.toContain('preview.png');
});

test('Back closes a dialog, and returns to the game that was left', async ({ page }) => {
  await page.goto('./?opponent=random');
  await press(page, 'Rock');
  await openDialog(page, 'Your games');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page, 'Rules');
  await button(page, 'Close').dblclick();

  await setUp(page, ['Learning', '3']);
  await expect(note(page)).toContainText('Your other game is kept');
  await page.goBack();
  await expect(page).toHaveURL(/random&bestOf=5/);
  await expect(rows(page).first()).toContainText('Rock vs');
});

test('the bare address opens the game last played, though it came from a link', async ({
  page,
}) => {
  await page.goto('./?opponent=random&rules=lizard-spock');
  await press(page, 'Spock');
  await page.goto('./?opponent=friend');
  await page.goto('./');
  await expect(rows(page)).toContainText(['Spock vs']);
});

test('dialogs close in a sandboxed frame, by their buttons and by the backdrop', async ({
  page,
  baseURL,
  problems,
}) => {
  await page.goto('./');
  await page.setContent(
    `<iframe sandbox="allow-scripts allow-same-origin" src="${baseURL}" width="340" height="600" style="margin: 0"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  const corner = () => page.locator('iframe').click({ position: { x: 5, y: 5 } });
  for (const close of [() => press(frame, 'Cancel'), () => press(frame, 'Play'), corner]) {
    await press(frame, /Change$/);
    await expect(frame.getByRole('dialog')).not.toHaveAttribute('closedby');
    await close();
    await expect(frame.getByRole('dialog')).toBeHidden();
  }
  // The browser warns any page that it frames with these two allowances.
  problems.splice(
    0,
    Infinity,
    ...problems.filter((problem) => !problem.includes('escape its sandboxing')),
  );
});

test('selecting text, and letting go outside a dialog, leaves it open', async ({ page }) => {
  await page.goto('./');
  await press(page, 'Rules');
  await page.getByRole('dialog').getByText('Paper covers rock').hover();
  await page.mouse.down();
  await page.mouse.move(2, 2);
  await page.mouse.up();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test("the site ships its dependencies' licences", async ({ page }) => {
  await page.goto('./');
  const file = await page.getByRole('link', { name: 'Licences' }).getAttribute('href');
  const notices = await (await page.request.get(file)).text();
  for (const notice of [
    '## react-dom',
    '## uqr',
    'SIL Open Font License',
    'CC BY 4.0',
    '## workbox-core',
  ]) {
    expect(notices).toContain(notice);
  }
});
