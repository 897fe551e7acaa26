import { expect, type Page } from '@playwright/test';

/** Plays a match to its end, and checks that in no frame the moves change their place in the page. */
export async function expectMovesToStayPut(page: Page): Promise<void> {
  const places = await page.locator('.rps-board').evaluateHandle((board) => {
    const seen = new Set<number>();
    (function look() {
      // Found anew, since the board replaces them as a match ends.
      const top = board.querySelector('.rps-moves')?.getBoundingClientRect().top ?? NaN;
      seen.add(Math.round(top + scrollY));
      requestAnimationFrame(look);
    })();
    return seen;
  });
  const next = page.getByRole('button', { name: /^(Paper|Rematch)$/, disabled: false });
  while (!(await next.textContent())?.includes('Rematch')) await next.click();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await places.evaluate((seen) => [...seen])).toHaveLength(1);
}
