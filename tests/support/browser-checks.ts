import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

/** Playwright's `test`, failing on any console error or warning, or a request to another site. */
export const test = base.extend<{ problems: string[] }>({
  problems: [
    async ({ context }, provide) => {
      const problems: string[] = [];
      context.on('weberror', (event) => problems.push(event.error().message));
      context.on('console', (message) => {
        if (['error', 'warning'].includes(message.type())) {
          problems.push(`${message.text()} ${message.location().url}`);
        }
      });
      context.on('request', (request) => {
        if (!/^(http:\/\/127\.0\.0\.1:|data:|blob:)/.test(request.url()))
          problems.push(request.url());
      });
      await provide(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole('button', { name, exact: true });

/** Clicks each button in turn, waiting as a person would until it can be used. */
export async function press(within: Page | Locator, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) {
    // Left to wait by itself, click() scrolls the page between its tries.
    await expect(button(within, name)).toBeEnabled();
    await button(within, name).click();
  }
}

export const rows = (within: Page | Locator): Locator =>
  within.getByRole('list', { name: 'History' }).getByRole('listitem');

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

/** Checks axe's rules and 44 px targets, on the whole page or within one element. */
export async function expectAccessible(page: Page, within = 'html'): Promise<void> {
  await page.evaluate(() => {
    // Some never end, such as the ripple on a focused MUI button.
    const ending = document
      .getAnimations()
      .filter((a) => a.effect?.getTiming().iterations !== Infinity);
    return Promise.allSettled(ending.map((a) => a.finished));
  });
  // Otherwise axe opens a second page for each run, which only frames from other sites need.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ rules: { 'label-content-name-mismatch': { enabled: true } } })
    .include(within)
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );

  const tooSmall = await page
    .locator(`${within} :is(button, a, input):visible`)
    .evaluateAll((targets: HTMLElement[]) =>
      targets
        .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
        .map((target) => target.outerHTML),
    );
  expect(tooSmall).toEqual([]);
}

/** Checks that Rematch is in view, and that a finger which lands just above a move misses it. */
export async function expectRematchClearOfMoves(page: Page): Promise<void> {
  await expect(button(page, 'Rematch')).toBeInViewport({ ratio: 1 });
  const moves = await page
    .locator('.rps-move')
    .evaluateAll((all) => all.map((move) => move.getBoundingClientRect().toJSON() as DOMRect));
  const session = await page.context().newCDPSession(page);
  for (const { x, y, width } of moves) {
    // Playwright's own tap is a single point. A finger is wider, and is drawn to a nearby button.
    const touchPoints = [{ x: x + width / 2, y: y - 8, radiusX: 15, radiusY: 15 }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(button(page, 'Rematch')).toBeVisible();
  }
}
