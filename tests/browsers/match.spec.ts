import { expect, test } from '@playwright/test';
import { serve } from '../support/serve.ts';
import { firefox, webkit } from './drivers.ts';

for (const launch of [firefox, webkit]) {
  test(`${launch.name} plays a match through a reload, and closes a dialog by its backdrop`, async () => {
    const site = await serve('apps/demo/dist');
    const browser = await launch();
    const find = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
    const read = (selector, property = 'textContent') =>
      expect.poll(() => browser.evaluate(`${find(selector)}?.${property} ?? null`), {
        timeout: 15_000,
      });
    async function click(button) {
      const selector = `${button}:enabled:not([aria-disabled=true])`;
      await read(selector, 'localName').toBe('button');
      const [x, y] = await browser.evaluate(
        `(({ x, y }) => [x, y])(${find(selector)}.getBoundingClientRect())`,
      );
      await browser.click(x + 20, y + 20);
    }
    async function playRound() {
      for (const button of ['[data-move=paper]', '.rps-action', '[data-move=rock]'])
        await click(button);
    }

    try {
      const link = `${site.url}?opponent=friend&bestOf=3`;
      await browser.goto(link);
      await playRound();
      await read('.rps-score').toBe('1–0');
      await browser.goto(link);
      await read('.rps-round').toContain('Paper vs rock');
      await playRound();
      await read('.rps-headline').toBe('Player wins the match, 2–0');
      expect(await browser.evaluate(`getComputedStyle(${find('.rps-headline')}).color`)).toMatch(
        /rgb\((11, 122, 75|98, 220, 163)\)/,
      );

      await click('.setup-summary');
      await read('dialog', 'open').toBe(true);
      await browser.click(4, 4);
      await read('dialog', 'open').toBe(null);
    } finally {
      await browser.close();
      site.close();
    }
  });
}
