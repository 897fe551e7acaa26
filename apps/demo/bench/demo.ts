import { chromium, type Browser, type Page } from '@playwright/test';
import { learningStrategy } from '@roshambo/core/vanilla';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { atMost, heading, mean, report } from '../../../packages/core/bench/report.ts';
import { play } from '../../../packages/core/bench/speed.ts';
import { desktop, launchOptions, phone } from '../../../tests/support/chromium.ts';
import { serve, type Site } from '../../../tests/support/serve.ts';
import { benchGamesList } from './games-list.ts';
import { CPU_SLOWDOWN, MS_UNREPORTED, TAPS, timeTaps, type TappedGame } from './taps.ts';

const SETUP = { opponent: 'learning', bestOf: 'endless', rules: 'classic' } as const;
const MS_COUNTDOWN = 900;
const LONG_GAME = 10_000;

// Sent to the page as text, since the TypeScript runner adds helpers that the page lacks.
const OBSERVE_SHIFT = `
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) if (!entry.hadRecentInput) shift += entry.value;
  }).observe({ type: 'layout-shift', buffered: true });
`;

async function newPage(browser: Browser, device: typeof desktop, rounds: number): Promise<Page> {
  const page = await browser.newPage(device);
  const entry = [
    `roshambo:game:${Object.values(SETUP).join('/')}`,
    JSON.stringify(play(learningStrategy, rounds)),
  ];
  if (rounds) await page.addInitScript(`localStorage.setItem(...${JSON.stringify(entry)})`);
  return page;
}

async function benchLoad(browser: Browser, url: string): Promise<void> {
  heading('The demo, first load');
  for (const [name, device] of Object.entries({ phone, desktop })) {
    for (const rounds of [0, 100]) {
      const page = await newPage(browser, device, rounds);
      await page.addInitScript(OBSERVE_SHIFT);
      const scripts: Promise<Buffer>[] = [];
      page.on('response', (response) => {
        if (response.request().resourceType() === 'script') scripts.push(response.body());
      });
      await page.goto(url, { waitUntil: 'networkidle' });
      if (device === phone && !rounds) {
        const bytes = (await Promise.all(scripts)).reduce(
          (sum, body) => sum + gzipSync(body).length,
          0,
        );
        report('JavaScript, gzipped, in kB', bytes / 1000, 1, atMost(120));
      }
      report(
        `layout shift, ${name}, ${rounds ? 'resumed' : 'new'} game`,
        await page.evaluate<number>('shift'),
        4,
        atMost(0),
      );
      await page.close();
    }
  }
}

async function benchTaps(
  browser: Browser,
  urls: Record<'baseline' | 'embedded' | 'demo', string>,
): Promise<void> {
  async function open(url: string, { rounds = 0, countdown = 0 } = {}): Promise<TappedGame> {
    const page = await newPage(browser, phone, rounds);
    if (!countdown) await page.addInitScript(`localStorage.setItem('roshambo:countdown', 'off')`);
    await page.goto(url, { waitUntil: 'networkidle' });
    return { page, rounds, countdown };
  }

  const games = {
    baseline: await open(urls.baseline),
    embedded: await open(urls.embedded),
    compact: await open(`${urls.embedded}?compact`),
    counting: await open(urls.demo, { countdown: MS_COUNTDOWN }),
    demo: await open(urls.demo),
    long: await open(urls.demo, { rounds: LONG_GAME }),
  };
  const times = await timeTaps(games);
  const ratio = (name: keyof typeof games, over: keyof typeof games): number =>
    mean(times[name]) / mean(times[over]);
  const elementsIn = ({ page }: TappedGame): Promise<number> => page.locator('*').count();

  heading(`Tap to next paint, by Event Timing (mean of ${TAPS} taps, CPU slowed ${CPU_SLOWDOWN}×)`);
  report('a hand-written React game, in ms', mean(times.baseline), 1);
  report('Game, over that', ratio('embedded', 'baseline'), 2, atMost(2.2));
  report('a compact Game, over that', ratio('compact', 'baseline'), 2, atMost(1.5));
  report('the demo with the countdown, over that', ratio('counting', 'baseline'), 2, atMost(2.8));
  report('the demo without it, over that', ratio('demo', 'baseline'), 2, atMost(3.6));
  report('the same after 10,000 rounds, over a new game', ratio('long', 'demo'), 2, atMost(1.5));
  report(
    'elements in the page after 10,000 rounds',
    await elementsIn(games.long),
    0,
    atMost(await elementsIn(games.demo)),
  );
  const unreported = Object.values(times).flatMap((each) =>
    each.filter((time) => time === MS_UNREPORTED),
  );
  report(`taps too quick to be reported, counted as ${MS_UNREPORTED} ms`, unreported.length, 0);
}

/** Builds and serves one of the pages beside this file. */
async function servePage(name: string): Promise<Site> {
  const root = `apps/demo/bench/${name}`;
  await build({ root, base: './', logLevel: 'error' });
  return serve(`${root}/dist`);
}

export async function benchDemo(): Promise<void> {
  const baseline = await servePage('baseline');
  const embedded = await servePage('embedded');
  const site = await serve('apps/demo/dist');
  const demo = `${site.url}?${new URLSearchParams(SETUP)}`;
  const browser = await chromium.launch(launchOptions);
  try {
    await benchLoad(browser, demo);
    await benchGamesList(browser, site.url);
    await benchTaps(browser, { baseline: baseline.url, embedded: embedded.url, demo });
  } finally {
    await browser.close();
    for (const each of [baseline, embedded, site]) each.close();
  }
}
