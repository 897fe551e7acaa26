import type { Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';

export const TAPS = 100;
const WARM_UP_TAPS = 25;
export const CPU_SLOWDOWN = 4;
const MS_PRESSED = 70;
/** About the pace of a quick player. */
const MS_BETWEEN_TAPS = 300;
/** Event Timing rounds to 8 ms and reports nothing under 16, so a tap that it leaves out counts as 8. */
export const MS_UNREPORTED = 8;

// A tap is several events with one `interactionId`, and takes as long as the slowest of them.
// Sent to the page as text, since the TypeScript runner adds helpers that the page lacks.
const OBSERVE_TAPS = `{
  const start = performance.now();
  window.tapTimes = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId, startTime, duration } of list.getEntries()) {
      if (!interactionId || startTime < start) continue;
      tapTimes.set(interactionId, Math.max(duration, tapTimes.get(interactionId) ?? 0));
    }
  }).observe({ type: 'event', durationThreshold: 16 });
}`;

const NEWEST_ROUND = `(window.played ?? parseInt(document.querySelector('.rps-round-number, .round')?.textContent))`;

/** An open page with an endless game in it. */
export interface TappedGame {
  page: Page;
  /** The rounds that it held when it was opened. */
  rounds?: number;
  /** How long to let its countdown run after each tap, in milliseconds. */
  countdown?: number;
}

/** Returns a function that plays the given round by touch, with the CPU slowed. */
async function fingerOn({
  page,
  countdown = 0,
  rounds = 0,
}: TappedGame): Promise<(round: number, slowdown: number) => Promise<void>> {
  const devTools = await page.context().newCDPSession(page);
  const buttons = page.locator('.rps-move, .move');

  return async (round, slowdown) => {
    // An irregular order, so that the learning opponent does not win every round.
    const button = buttons.nth((round * round + (round >> 2)) % 3);
    const box = await button.boundingBox();
    if (!box) throw new Error(`The move buttons of ${page.url()} are hidden.`);
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    // The finger lifts without waiting for the page, or a slow answer would make it a long press.
    await Promise.all([
      devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints }),
      sleep(MS_PRESSED).then(() =>
        devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
      ),
    ]);
    await sleep(MS_BETWEEN_TAPS + countdown);
    // A slowed page keeps a core busy even while idle, which would hold up the next page.
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    // Throws unless the tap played its round.
    await page.waitForFunction(`${NEWEST_ROUND} === ${rounds + round}`);
  };
}

/**
 * The milliseconds from each tap to the next paint, for each game. The games take turns tap by tap,
 * so that other work on the machine slows them all alike.
 */
export async function timeTaps<Name extends string>(
  games: Record<Name, TappedGame>,
  taps = TAPS,
): Promise<Record<Name, number[]>> {
  const all = Object.values<TappedGame>(games);
  const fingers = await Promise.all(all.map(fingerOn));
  for (let round = 1; round <= WARM_UP_TAPS; round++) {
    await Promise.all(fingers.map((tap) => tap(round, 1)));
  }

  for (const { page } of all) await page.evaluate(OBSERVE_TAPS);
  for (let round = WARM_UP_TAPS + 1; round <= WARM_UP_TAPS + taps; round++) {
    for (const tap of fingers) await tap(round, CPU_SLOWDOWN);
  }

  const times: Record<string, number[]> = {};
  for (const [name, { page }] of Object.entries<TappedGame>(games)) {
    const reported = await page.evaluate<number[]>('[...tapTimes.values()]');
    if (!reported.length) throw new Error(`Event Timing reported no tap in "${name}".`);
    times[name] = Array.from({ length: taps }, (_, tap) => reported[tap] ?? MS_UNREPORTED);
  }
  return times;
}
