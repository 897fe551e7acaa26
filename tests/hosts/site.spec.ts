// A stranger has only the built site's address, and follows its manual in a new Vite app.
import { expect } from '@playwright/test';
import { exec } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { codeWith, forgiveStorybook } from '../../.storybook/e2e/preview.ts';
import { freePort } from '../../packages/online/src/testing/databases.ts';
import { press, test } from '../support/browser-checks.ts';
import { serve } from '../support/serve.ts';
import { createHost } from './host.ts';

const children = [];
test.afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));

test('a stranger installs from the site, and pastes its pages together', async ({
  page,
  browser,
  problems,
}) => {
  const site = await serve('apps/demo/dist');
  const manual = page.frameLocator('#storybook-preview-iframe');
  async function codeOn(id, ...texts) {
    await page.goto(`${site.url}storybook/?path=/docs/${id}--docs`);
    return Promise.all(texts.map((text) => codeWith(manual, text)));
  }
  await page.goto(site.url);
  await page.locator('a[href*=storybook]').first().click();
  const introduction = await codeWith(manual, '<Game');
  const [firstGame, allowRemote, ...installs] = await codeOn(
    'manual-install',
    '<Game',
    /^allow-remote/,
    `${site.url}packages/roshambo-core`,
    `${site.url}packages/roshambo-online`,
  );
  await expect(manual.locator('pre.prismjs', { hasText: site.url })).toHaveCount(2);
  await expect(manual.locator('#storybook-docs')).not.toContainText('example.com');
  const create = await manual.getByText(/^npm create vite/).textContent();
  const [spanish] = await codeOn('manual-translation', 'ui/locales/es');
  const [part] = await codeOn('components-scoreboard', 'App() {');
  const online = ['npm install express', '// server.js', 'proxy', '// src/App.tsx'];
  const [addExpress, server, proxy, invitation] = await codeOn('manual-vite', ...online);
  await page.goto('about:blank');
  forgiveStorybook(problems);

  const host = createHost('node', []);
  host.run(create.replace('@latest', '@9.4.1'), { npm_config_yes: 'true' });
  const app = `${host.folder}/my-game`;
  // This is npm 12's default. The site is served by this process, so the commands must not block it.
  const env = { ...host.env, npm_config_allow_remote: 'none' };
  const run = (command) =>
    promisify(exec)(command, { cwd: app, env }).catch(({ stdout, stderr }) => {
      throw new Error(`${command} failed:\n${stdout}${stderr}`);
    });
  for (const command of installs) await run(command);
  // The variable would outrank the app's own setting.
  delete env.npm_config_allow_remote;
  writeFileSync(`${app}/.npmrc`, allowRemote);
  expect((await run('npm config get allow-remote')).stdout).toBe('root\n');
  // npm 10 knows no such setting.
  await run(addExpress.split('\n')[0].replace('npm', 'npx -y npm@10.9.11'));
  site.close();

  async function paste(code) {
    writeFileSync(`${app}/src/App.tsx`, code);
    await run('npm run build -- --base ./');
    const built = await serve(`${app}/dist`);
    await page.goto(built.url, { waitUntil: 'networkidle' });
    built.close();
  }
  // The computer plays scissors.
  await page.addInitScript(() => (Math.random = () => 0.9));

  await paste(firstGame);
  await press(page, 'Rock');
  await expect(page.locator('.rps-headline')).toHaveText('Player wins the round');

  await paste(introduction);
  await press(page, 'Rock');
  await expect(page.locator('.rps-headline')).toHaveText('Ada wins the round');

  await paste(part);
  await press(page, 'Rock');
  await expect(page.locator('.rps-score')).toHaveText('1–0');

  await paste(spanish);
  await press(page, 'Piedra', 'Piedra');
  await expect(page.locator('.rps-headline')).toHaveText(/ganas? la partida, 2–0/i);
  await expect(page.locator('.rps-game')).toHaveCSS('border-radius', '24px');

  await paste(invitation);
  const [PORT, vitePort] = [await freePort(), await freePort()];
  writeFileSync(`${app}/server.js`, server);
  writeFileSync(`${app}/vite.config.ts`, proxy.replace('3000', PORT));
  const vite = `node_modules/vite/bin/vite.js --host 127.0.0.1 --port ${vitePort}`;
  children.push(host.start('server.js', { PORT }, app), host.start(vite, {}, app));
  const [api, url] = [PORT, vitePort].map((port) => `http://127.0.0.1:${port}/`);
  await expect(() => Promise.all([fetch(api), fetch(url)])).toPass({ timeout: 30_000 });
  await page.goto(url);
  await press(page, 'Invite a friend');
  const friend = await browser.newPage();
  await friend.goto(await page.locator('.rps-link').textContent());
  await press(friend, 'Join', 'Rock');
  await press(page, 'Paper');
  await expect(page.locator('.rps-headline')).toHaveText('You win the round');
  // A journal lasts only as long as a write, so this one is of a file that no server has open.
  writeFileSync(`${app}/other.db-journal`, 'picks');
  for (const path of ['games.db', 'games.db?raw', `@fs${app}/games.db`, 'other.db-journal']) {
    expect((await fetch(url + path)).status, path).toBe(403);
  }
  await Promise.all([page.close(), friend.close()]);
  host.remove();
});

test('the offline cache leaves the packages out', () => {
  const worker = readFileSync('apps/demo/dist/sw.js', 'utf8');
  expect(['index.html', '.tgz'].filter((name) => worker.includes(name))).toEqual(['index.html']);
});
