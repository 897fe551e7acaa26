import { expect } from '@playwright/test';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { serve } from '../../../tests/support/serve.ts';
import { button, openDialog, press, rows, test as base } from './demo.ts';

const test = base.extend({
  /** A copy of the site, with its service worker installed, to which releases can be made. */
  site: async ({ page }, provide, { outputDir: folder }) => {
    cpSync('apps/demo/dist', folder, {
      recursive: true,
      filter: (path) => !path.includes('storybook'),
    });
    const edit = (file, from, to) =>
      writeFileSync(
        `${folder}/${file}`,
        readFileSync(`${folder}/${file}`, 'utf8').replace(from, to),
      );
    const site = await serve(folder);
    await page.goto(`${site.url}?opponent=friend&bestOf=endless`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await provide({
      folder,
      /** Gives the code of "Your games" a new address, as a release that changed it would. */
      moveSavesCode() {
        const name = readdirSync(`${folder}/assets`).find((each) => /^saves-.*js$/.test(each));
        renameSync(`${folder}/assets/${name}`, `${folder}/assets/moved.js`);
        edit('sw.js', name, 'moved.js');
      },
      close: site.close,
      release(title) {
        edit('index.html', /<title>[^<]*/, `<title>${title}`);
        edit('sw.js', /(?<=url:"index.html",revision:")\w+/, title);
      },
      /** Comes back to the tab, and resolves with what becomes of the worker that this finds. */
      returnToTab: () =>
        page.evaluate(async () => {
          const registration = await navigator.serviceWorker.ready;
          document.dispatchEvent(new Event('visibilitychange'));
          await new Promise((resolve) => (registration.onupdatefound = resolve));
          const worker = registration.installing;
          while (!['activated', 'redundant'].includes(worker.state)) {
            await new Promise((resolve) => (worker.onstatechange = resolve));
          }
          return worker.state;
        }),
    });
    site.close();
  },
});

const A_ROUND = ['Rock', /ready/, 'Paper'];

test('a new release reaches a returning player, whose game goes on', async ({ page, site }) => {
  await press(page, ...A_ROUND);
  site.release('Second');
  await page.reload();
  await expect(page).toHaveTitle('Second', { timeout: 30_000 });
  await expect(rows(page)).toHaveCount(1);
});

for (const what of ['a waiting pick', 'unsaved rounds']) {
  test(`it does not reload over ${what}`, async ({ page, site }) => {
    if (what === 'unsaved rounds') {
      await page.evaluate(() => {
        window.setItem = Storage.prototype.setItem;
        Storage.prototype.setItem = () => {
          throw new DOMException('No', 'QuotaExceededError');
        };
      });
    }
    await press(page, ...(what === 'unsaved rounds' ? A_ROUND : ['Rock']));
    site.release('Second');
    expect(await site.returnToTab()).toBe('activated');
    // Longer than it would wait if nothing were at stake.
    await page.waitForTimeout(7000);
    await expect(page).toHaveTitle(/^Roshambo/);

    await page.evaluate(
      () => (Storage.prototype.setItem = window.setItem ?? Storage.prototype.setItem),
    );
    await press(page, ...(what === 'unsaved rounds' ? A_ROUND : A_ROUND.slice(1)));
    await expect(page).toHaveTitle('Second', { timeout: 30_000 });
    await expect(rows(page)).toHaveCount(what === 'unsaved rounds' ? 2 : 1);
  });
}

test('"Your games" opens offline', async ({ page, site }) => {
  await press(page, ...A_ROUND);
  site.close();
  await openDialog(page, 'Your games');
  await expect(button(page, /On screen/)).toBeVisible();
});

test('"Your games" opens on a page whose release has been replaced', async ({ page, site }) => {
  // The waiting pick keeps the page from reloading.
  await press(page, ...A_ROUND, 'Rock');
  site.moveSavesCode();
  expect(await site.returnToTab()).toBe('activated');
  await openDialog(page, 'Your games');
  await expect(button(page, /On screen/)).toBeVisible();
});

test('a download that fails does not stop the next', async ({ page, site, problems }) => {
  const index = `${site.folder}/index.html`;
  site.release('Second');
  renameSync(index, `${index}.away`);
  expect(await site.returnToTab()).toBe('redundant');
  renameSync(`${index}.away`, index);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page).toHaveTitle('Second', { timeout: 30_000 });
  // The failed download is logged.
  problems.length = 0;
});
