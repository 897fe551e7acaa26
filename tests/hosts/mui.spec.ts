// A shop's 320 px card: the compact board, with MUI's buttons and with ours.
import { getRequestListener } from '@hono/node-server';
import { expect } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { createApi } from '../../apps/demo/server/api.ts';
import {
  button,
  expectAccessible,
  expectNoSidewaysScroll,
  test,
} from '../support/browser-checks.ts';
import { createHost, packed, react } from './host.ts';

const TOOLS = ['vite@8.4.5', 'typescript@6.0.3'];
const MUI = ['@mui/material@9.6.0', '@emotion/react@11.14.0', '@emotion/styled@11.14.1'];

let host, api, http, url;

/** Serves the shop on this version of React, with a game server, to the tests of one group. */
function openShop(version) {
  test.beforeAll(async () => {
    const types = ['react', 'react-dom'].map((name) => `@types/${name}@${parseInt(version)}`);
    host = createHost('mui', [...packed, ...react(version), ...types, ...MUI, ...TOOLS]);
    host.run('npx tsc && npx vite build', { NODE_ENV: 'development' });
    api = await createApi({ SQLITE_PATH: `${host.folder}/rooms.db` });
    const game = getRequestListener(api.fetch, { overrideGlobalObjects: false });
    const files = sirv(`${host.folder}/dist`);
    http = createServer((request, response) =>
      (request.url.startsWith('/api/game') ? game : files)(request, response),
    ).listen(0, '127.0.0.1');
    await once(http, 'listening');
    url = `http://127.0.0.1:${http.address().port}/`;
  });

  test.afterAll(async () => {
    await api?.close();
    http?.close().closeAllConnections();
    host?.remove();
  });
}

test.use({ viewport: { width: 320, height: 900 } });

// The computer plays its last move: scissors, or Spock.
test.beforeEach(({ context }) => context.addInitScript(() => (Math.random = () => 0.9)));

const announced = (page) => page.locator('.rps-result > [role=status]');
const heightOf = async (page) => (await page.locator('.rps-game').boundingBox()).height;

/** Tabs on to one of MUI's buttons, unless it has the focus, and presses Enter. */
async function enter(page, name) {
  const target = button(page, name);
  await expect(target).toBeEnabled();
  await expect(target).toHaveClass(/^(?!.*rps-).*MuiButton-root/);
  for (let tabs = 0; tabs < 8 && !(await target.and(page.locator(':focus')).count()); tabs++)
    await page.keyboard.press('Tab');
  await expect(target).toBeFocused();
  await page.keyboard.press('Enter');
}

function playsWithMui() {
  test("a match is played by keyboard on MUI's buttons", async ({ page }) => {
    await page.goto(`${url}?mui`);
    for (const [name, news] of [
      ['Rock', 'Score: Player 1, Computer 0.'],
      ['Scissors', 'Tie.'],
      ['Rock', 'wins the match, 2–0.'],
    ]) {
      await enter(page, name);
      await expect(announced(page)).toContainText(news);
      await expectAccessible(page);
    }
    await page.keyboard.press('Tab');
    await expect(button(page, 'Rematch')).toBeFocused();
    await enter(page, 'Rematch');
    await expect(page.getByRole('group', { name: 'Pick your move' })).toBeFocused();
    expect(page.url()).toBe(`${url}?mui`);
  });

  test('so is an online match, from Join to Rematch', async ({ page: grace, browser }) => {
    const ada = await browser.newPage();
    await ada.goto(`${url}?invite`);
    await ada.waitForURL(/room=/);
    await grace.goto(ada.url());
    await expect(button(grace, 'Join')).toBeVisible();
    await expectAccessible(grace);
    await enter(grace, 'Join');
    await enter(grace, 'Paper');
    await expect(announced(grace)).toContainText('Waiting for Ada');
    await expectAccessible(grace);
    await enter(ada, 'Rock');
    await expect(announced(grace)).toContainText('You win the match, 1–0.');
    await expectAccessible(grace);
    await enter(grace, 'Rematch');
    await enter(ada, 'Rematch');
    await expect(button(grace, 'Rock')).toBeEnabled();
    await ada.close();
  });
}

/** The parts of the card that overlap another, or reach outside it. */
const misplaced = (card) => {
  const parts = [
    ...card.querySelectorAll(
      '.rps-name, .rps-score, .rps-unsaved, .rps-slot, .rps-verdict, button',
    ),
  ];
  const frame = card.getBoundingClientRect();
  return parts
    .filter((part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      const overlaps = (other) => {
        const box = other.getBoundingClientRect();
        return (
          other !== part &&
          Math.min(right - box.left, box.right - left, bottom - box.top, box.bottom - top) > 1
        );
      };
      const spills = part.scrollWidth > part.clientWidth + 1;
      return spills || left < frame.left || right > frame.right || parts.some(overlaps);
    })
    .map((part) => `${part.className}: ${part.textContent}`);
};

/** Plays a match, checks the layout of each state, and returns the heights that the card had. */
async function playThrough(page) {
  const heights = new Set();
  const board = page.locator('.rps-board');
  for (;;) {
    await expect(board).not.toHaveAttribute('data-state', 'revealing');
    expect(await page.locator('.rps-game').evaluate(misplaced)).toEqual([]);
    heights.add(await heightOf(page));
    const state = await board.getAttribute('data-state');
    if (state === 'over') return [...heights];
    const isSecond = await page.locator('.rps-slot[data-state=hidden]').count();
    const move = `button[data-move=${isSecond ? 'scissors' : 'rock'}]`;
    await page.locator(state === 'handover' ? '.rps-actions button' : move).click();
    heights.add(await heightOf(page));
  }
}

test.describe('React 18', () => {
  openShop('18.3.1');
  playsWithMui();
});

test.describe('React 19', () => {
  openShop('19.3.1');
  playsWithMui();

  for (const query of ['', 'mui', 'countdown&hotkeys', 'ar', 'de', 'es']) {
    test(`the card keeps one height, of at most 210 px: ${query}`, async ({ page }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.goto(`${url}?${query}`);
      const heights = await playThrough(page);
      expect(heights).toHaveLength(1);
      expect(heights[0]).toBeLessThanOrEqual(210);
      await expectAccessible(page);
    });
  }

  for (const size of ['100%', '200%']) {
    for (const query of ['five&mui', 'five&de', 'friend&es', 'long', 'friend&ar']) {
      test(`at ${size} text, the card hides nothing: ${query}`, async ({ page }) => {
        await page.emulateMedia({ reducedMotion: 'reduce' });
        await page.goto(`${url}?${query}&note&unsaved`);
        await page.addStyleTag({ content: `html { font-size: ${size} }` });
        await playThrough(page);
        await expect(page.getByText('Win for 10% off')).toBeVisible();
        await expect(page.getByRole('alert')).toBeVisible();
        await expectNoSidewaysScroll(page);
      });
    }
  }

  test('a game that opens finished is its score and one line, in 64 px', async ({ page }) => {
    await page.goto(`${url}?finished`);
    await expect(page.getByText('Omar won: Lin left')).toBeVisible();
    expect(await heightOf(page)).toBeLessThanOrEqual(64);
    await expectAccessible(page);
  });
});
