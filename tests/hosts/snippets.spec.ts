// Pastes each snippet of the docs and the manual into a Vite app that has the tarballs, and plays it.
import { getRequestListener } from '@hono/node-server';
import { expect } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { createApi } from '../../apps/demo/server/api.ts';
import { examples, isForServer, writeProgram } from '../../scripts/examples.ts';
import { loadStories, showStory } from '../../.storybook/e2e/preview.ts';
import { createRoom } from '../../packages/online/src/client/index.ts';
import { button, press, test } from '../support/browser-checks.ts';
import { serve } from '../support/serve.ts';
import { createHost, packed, react } from './host.ts';

const snippets = examples()
  .filter((program) => !isForServer(program))
  .map((program) => ({ program, file: [...program.keys()][0], code: [...program.values()][0] }));

const PARTS = ['board', 'scoreboard', 'result', 'moves', 'history', 'rules'];

let host, api, http, url;

test.beforeAll(async () => {
  host = createHost('snippets', [...packed, ...react('19.3.1'), 'vite@8.4.5']);
  for (const { program, file, code } of snippets) {
    const forOwnServer = code.replaceAll('https://example.com/api', '/api');
    writeProgram(new Map(program).set(file, forOwnServer), `${host.folder}/snippets`);
  }
  host.run('npx vite build', { NODE_ENV: 'development' });
  api = await createApi({ SQLITE_PATH: `${host.folder}/rooms.db` });
  const game = getRequestListener(api.fetch, { overrideGlobalObjects: false });
  const files = sirv(`${host.folder}/dist`);
  // The game is where the manual's servers mount it, and nowhere else.
  http = createServer((request, response) =>
    (request.url.split('?')[0] === '/api/game' ? game : files)(request, response),
  ).listen(0, '127.0.0.1');
  await once(http, 'listening');
  url = `http://127.0.0.1:${http.address().port}/`;
});

test.afterAll(async () => {
  await api?.close();
  http?.close().closeAllConnections();
  host?.remove();
});

// The computer plays its last move: scissors, or Spock.
test.beforeEach(({ context }) => context.addInitScript(() => (Math.random = () => 0.9)));

async function paste(page, file) {
  await page.goto(`${url}?snippet=${file}`);
  await expect(page.locator('body')).toHaveAttribute('data-ran');
  return page.locator('#root');
}

/** Presses the first move, or else the first button, and waits for what follows. */
async function play(root) {
  const moves = root.locator('button[data-move]');
  const first = ((await moves.count()) ? moves : root.getByRole('button')).first();
  if (!(await first.count())) return;
  await expect(first).toBeEnabled();
  const before = await root.textContent();
  await first.click();
  await expect(root).not.toHaveText(before);
}

async function drawn(root) {
  await expect(root.locator('.rps, button').first()).toBeVisible();
  await expect(root).not.toContainText('Joining…');
}

for (const { file, code } of snippets) {
  test(`${file} runs as pasted, with its styles, and draws nothing twice`, async ({ page }) => {
    const root = await paste(page, file);
    const isComponent = /\/>|<\//.test(code);
    await expect(page.locator('body')).toHaveAttribute(
      'data-ran',
      isComponent ? 'component' : 'script',
    );
    if (!isComponent) return;
    await drawn(root);
    await play(root);

    const games = Math.max(1, code.match(/<(Online)?Game /g)?.length ?? 0);
    for (const part of PARTS) {
      expect(await root.locator(`.rps-${part}`).count(), part).toBeLessThanOrEqual(games);
    }
    if (await root.locator('.rps').count()) {
      await expect(root.locator('.rps').first(), 'styles.css').toHaveCSS(
        'box-sizing',
        'border-box',
      );
    }
  });
}

test('no example takes a seat for whoever only opens its link', async ({ page }) => {
  const room = await createRoom({ server: `${url}api/game`, key: 'the secret key of ada' });
  const inRooms = snippets.filter(({ code }) => code.includes('room: string'));
  expect(inRooms.length).toBeGreaterThan(0);
  for (const { file } of inRooms) {
    await expect(button(await paste(page, `${file}&room=${room}`), 'Join'), file).toBeVisible();
  }
});

/** Without React's ids and the invitation's link, which vary, or the hands, which the build shrinks. */
const markupOf = async (root) =>
  (await root.innerHTML()).replace(
    /_r_\w+_|http:[^<]+|<svg viewBox[^>]+data-credit.*?<\/svg>/g,
    '',
  );

test("each story's code draws what the story draws, before a move and after", async ({
  page,
  context,
}) => {
  const manual = await serve('apps/demo/dist/storybook');
  const preview = await context.newPage();
  const stories = (await loadStories(preview, manual.url)).filter(({ code }) => code);
  expect(stories.length).toBeGreaterThan(0);
  for (const { id, code } of stories) {
    await test.step(id, async () => {
      const snippet = snippets.find((each) => each.code === code);
      expect(snippet, 'a file in an examples folder').toBeDefined();
      const shown = await showStory(preview, id);
      // OnlineGame's story has a second column, for the friend, which is no part of its code.
      const own =
        id === 'components-onlinegame--example' ? shown.locator('> * > *').first() : shown;
      const both = [own, await paste(page, snippet.file)];
      const expectAlike = () =>
        expect(async () => {
          const [story, pasted] = await Promise.all(both.map(markupOf));
          expect(pasted).toBe(story);
        }).toPass({ timeout: 15_000, intervals: [50] });
      await Promise.all(both.map(drawn));
      await expectAlike();
      await Promise.all(both.map(play));
      await Promise.all(both.map(drawn));
      await expectAlike();
    });
  }
  await preview.close();
  manual.close();
});

test("RoundResult's countdown counts, and then shows the round", async ({ page }) => {
  await page.clock.install();
  const root = await paste(page, 'countdown.tsx');
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(root, 'Rock');
  await expect(root.locator('.rps-headline')).toHaveText('Rock…');
  await page.clock.resume();
  await expect(root.locator('.rps-headline')).toHaveText('Player wins the round');
});

for (const file of ['five-game.tsx', 'five-board.tsx', 'five-parts.tsx']) {
  test(`${file} has five moves, and their verbs`, async ({ page }) => {
    const root = await paste(page, file);
    await expect(root.locator('.rps-move')).toHaveCount(5);
    await press(root, 'Lizard');
    await expect(root.locator('.rps-result')).toContainText(/Lizard poisons|decapitates lizard/);
  });
}
