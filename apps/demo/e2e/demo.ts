import { expect } from '@playwright/test';
import { button, test as base } from '../../../tests/support/browser-checks.ts';
import { serve } from '../../../tests/support/serve.ts';

export * from '../../../tests/support/browser-checks.ts';

export const test = base.extend({
  /** Off unless a test asks, so that a round need not take a second. */
  countdown: [false, { option: true }],
  context: async ({ context, countdown }, provide) => {
    if (!countdown)
      await context.addInitScript(`try { localStorage['roshambo:countdown'] = 'off' } catch {}`);
    await provide(context);
  },
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, provide) => {
    const site = await serve('apps/demo/dist');
    await provide(site.url);
    site.close();
  },
});

/** Makes the random opponent play rock every time. */
export const onlyRocks = (page) => page.context().addInitScript(() => (Math.random = () => 0.01));

/** Changes the setup as a player would, in its dialog. */
export async function setUp(page, choices, names = {}) {
  await button(page, /Change$/).click();
  for (const name of choices) await page.getByRole('radio', { name, exact: true }).check();
  for (const [label, name] of Object.entries(names)) await page.getByLabel(label).fill(name);
  await button(page, 'Done').click();
  await page.waitForFunction(() => !history.state.dialog);
}

export const headline = (page) => page.locator('.rps-headline');
export const bothNames = { 'Your name': 'Ada', 'Their name': 'Grace' };

/** Presses something in the header, by way of the menu if it is folded into one. */
export async function openDialog(page, name) {
  await expect(page.getByRole('main')).toBeVisible();
  if (!(await button(page, name).isVisible())) await button(page, 'Menu').click();
  await button(page, name).click();
}

export const score = (page) => page.locator('.rps-score');
export const note = (page) => page.locator('.rps-note');
