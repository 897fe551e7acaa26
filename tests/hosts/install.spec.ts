import { expect } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { examples, writeProgram } from '../../scripts/examples.ts';
import { press, rows, test } from '../support/browser-checks.ts';
import { packed } from './host.ts';
import { createViteHost, launch } from './vite.ts';

async function playARound(page, host) {
  const site = await launch(host);
  await page.goto(site.url);
  await press(page, 'Rock');
  await expect(rows(page)).toHaveCount(1);
  await expect(page.locator('.rps-game[data-got-ref]')).toHaveCSS('border-radius', '24px');
  // The host imports only Game, so neither the learning opponent nor its sentences may be bundled.
  const bundle = host.read('dist/assets');
  expect(
    ['Pick your move', 'after-outcome', 'times out of', 'People often', 'Your tell'].filter(
      (text) => bundle.includes(text),
    ),
  ).toEqual(['Pick your move']);
  expect(bundle).toContain('Font Awesome Free, CC BY 4.0');
  site.close();
  host.remove();
}

for (const version of ['19.3.1', '18.3.1']) {
  test(`the tarballs play on React ${version}, and the docs' examples compile`, async ({
    page,
  }) => {
    // The Redis store's options are typed by its driver.
    const host = createViteHost(
      [...packed, 'pg@8.23.1', '@types/pg@8.23.1', '@redis/client@6.4.0', '@types/node@20'],
      version,
    );
    expect(examples().length).toBeGreaterThan(0);
    for (const example of examples()) writeProgram(example, `${host.folder}/examples`);
    await playARound(page, host);
  });
}

test('the last commit installs from git, as "roshambo"', async ({ page }) => {
  const host = createViteHost([`git+${pathToFileURL('.')}`], '19.3.1');
  for (const file of ['main', 'parts', 'transitions'].map(
    (name) => `${host.folder}/src/${name}.tsx`,
  )) {
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll('@roshambo/', 'roshambo/'));
  }
  expect(host.run(`node -p "require('roshambo/ui/locales/es').default.tie"`)).toBe('Empate\n');
  for (const entry of ['core', 'core/vanilla']) {
    expect(host.run(`node -p "require('roshambo/${entry}').classic.moves[0]"`)).toBe('rock\n');
  }
  await playARound(page, host);
});
