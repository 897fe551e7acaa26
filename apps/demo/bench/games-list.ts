import type { Browser } from '@playwright/test';
import { randomStrategy } from '@roshambo/core/vanilla';
import { atMost, heading, percentile, report } from '../../../packages/core/bench/report.ts';
import { play } from '../../../packages/core/bench/speed.ts';
import { desktop } from '../../../tests/support/chromium.ts';

const ROUNDS = 20;
const OPENINGS = 7;

// Sent to the page as text, since the TypeScript runner adds helpers that the page lacks.
const timeOpening = (games: number): string => `(async () => {
  const start = performance.now();
  [...document.querySelectorAll('button')].find((each) => each.textContent === 'Your games').click();
  while (document.querySelectorAll('.games li').length < ${games}) await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
})()`;

/** The median time from a click on "Your games" to the paint of its rows. */
async function timeList(browser: Browser, url: string, games: number): Promise<number> {
  const page = await browser.newPage(desktop);
  await page.goto(url);
  await page.evaluate(`for (let game = 0; game < ${games}; game++) {
    localStorage['roshambo:game:' + game] = ${JSON.stringify(JSON.stringify(play(randomStrategy, ROUNDS)))};
    localStorage['roshambo:record:' + game] = JSON.stringify({ id: 'game' + game, setup: 'random/endless/classic', names: ['', ''], playedAt: new Date() });
  }`);
  const times: number[] = [];
  for (let opening = 0; opening < OPENINGS; opening++) {
    times.push(await page.evaluate<number>(timeOpening(games)));
    await page.goBack();
  }
  await page.close();
  return percentile(times, 0.5);
}

export async function benchGamesList(browser: Browser, url: string): Promise<void> {
  heading(`Opening "Your games", each game of ${ROUNDS} rounds (median of ${OPENINGS})`);
  const few = await timeList(browser, url, 100);
  report('100 games, in ms', few, 0);
  report('1,000 games, over that', (await timeList(browser, url, 1000)) / few, 1, atMost(10));
}
