import { expect, type Page } from '@playwright/test';

/** Plays a match to its end, and checks that in no frame the moves change their place in the page. */
export async function expectMovesToStayPut(page: Page): Promise<void> {
  const places = await page.locator('.rps-moves').evaluateHandle((moves) => {
    const seen = new Set<number>();
    (function look() {
      seen.add(Math.round(moves.getBoundingClientRect().top + scrollY));
      requestAnimationFrame(look);
    })();
    return seen;
  });
  const next = page.getByRole('button', { name: /^(Paper|Rematch)$/, disabled: false });
  while (!(await next.textContent())?.includes('Rematch')) await next.click();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await places.evaluate((seen) => [...seen])).toHaveLength(1);
}
