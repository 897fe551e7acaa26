// A shop's 320 px card: the compact board, with our pieces and with those that the manual prints.
import { getRequestListener } from '@hono/node-server';
import { expect } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { createApi } from '../../apps/demo/server/api.ts';
import { examples, writeProgram } from '../../scripts/examples.ts';
import {
  button,
  expectAccessible,
  expectNoSidewaysScroll,
  press,
  test,
} from '../support/browser-checks.ts';
import { createHost, packed, react } from './host.ts';
import { recipesFor } from './recipes.ts';

const TOOLS = ['vite@8.4.5', 'typescript@6.0.3'];
const MUI = ['@mui/material@9.6.0', '@emotion/react@11.14.0', '@emotion/styled@11.14.1'];
const SYSTEMS = [...MUI, 'react-aria-components@1.23.0', 'antd@6.7.5'];
const shopCard = examples().find((program) => program.has('shop-card.tsx'));
const recipes = recipesFor('mui');

let host, api, http, url;

/** Serves the shop on this version of React, with a game server, to the tests of one group. */
function openShop(version, recipe) {
  test.beforeAll(async () => {
    const types = ['react', 'react-dom'].map((name) => `@types/${name}@${parseInt(version)}`);
    host = createHost('mui', [...packed, ...react(version), ...types, ...SYSTEMS, ...TOOLS]);
    recipe.writeTo(host.folder);
    writeProgram(shopCard, `${host.folder}/src`);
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

/** Tabs on to a button, unless it has the focus, and presses Enter. The focus must outlast that. */
async function enter(page, name) {
  const target = button(page, name);
  await expect(target).toBeEnabled();
  for (let tabs = 0; tabs < 8 && !(await target.and(page.locator(':focus')).count()); tabs++)
    await page.keyboard.press('Tab');
  await expect(target).toBeFocused();
  await page.keyboard.press('Enter');
  await expectFocusKept(page);
}

const expectFocusKept = (page) => expect(page.locator('.rps:focus-within').first()).toBeVisible();

/** Opens a room in a new browser, as Ada, and then its link in `page`. Returns Ada's page. */
async function invite(page, query) {
  const ada = await page.context().browser().newPage();
  await ada.goto(`${url}?invite&${query}`);
  await ada.waitForURL(/room=/);
  await page.goto(ada.url());
  return ada;
}

const BUTTON_CLASSES = [
  ['mui', /^(?!.*rps-).*MuiButton-root/],
  ['aria', /^react-aria-Button$/],
  ['ant', /^ant-btn /],
];

function playsWithEachSystem() {
  for (const [system, className] of BUTTON_CLASSES) {
    test(`a match is played by keyboard, beside a closed drawer: ${system}`, async ({ page }) => {
      await page.goto(`${url}?${system}&hotkeys`);
      await expect(button(page, 'Rock')).toHaveClass(className);
      await expect(button(page, 'Rock')).toHaveAttribute('aria-keyshortcuts', 'R');
      await page.keyboard.press('s');
      await expect(announced(page)).toContainText('Tie.');
      await page.keyboard.press('Tab');
      for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down('Enter');
      await page.keyboard.up('Enter');
      await expect(announced(page)).toContainText('Score: Player 1, Computer 0.');
      await expectAccessible(page);
      await page.keyboard.press('r');
      await expect(announced(page)).toContainText('wins the match, 2–0.');
      await expectFocusKept(page);
      await expectAccessible(page);
      await page.keyboard.press('Tab');
      await expect(button(page, 'Rematch')).toBeFocused();
      await enter(page, 'Rematch');
      await expect(page.getByRole('group', { name: 'Pick your move' })).toBeFocused();
      expect(page.url()).toBe(`${url}?${system}&hotkeys`);
    });
  }

  test("an online match has the host's hearts, avatars and hands", async ({ page: grace }) => {
    const ada = await invite(grace, 'pieces');
    await press(grace, 'Join', 'Paper');
    await expect(ada.locator('.rps-own-hand')).toHaveText(['💭', '🔒']);
    await expect(ada.locator('.rps-own-scoreboard img')).toHaveCount(2);
    await expectAccessible(grace);
    await press(ada, 'Rock');
    await expect(grace.locator('.rps-own-hand')).toHaveText(['✋', '✊']);
    await expect(grace.locator('div:has(> img)')).toHaveText(['❤️', '']);
    await expect(announced(grace)).toContainText('You win the match, 1–0.');
    await expectAccessible(grace);
    await ada.close();
  });
}

/** The parts of the card that overlap another, or reach outside it. */
const misplaced = (card) => {
  const parts = [
    ...card.querySelectorAll(
      '.rps-name, .rps-score, .rps-unsaved, .rps-tag, .rps-slot, .rps-verdict, button',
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
  openShop('18.3.1', recipes.at(-1));
  playsWithEachSystem();
});

test.describe('React 19', () => {
  openShop('19.3.1', recipes[0]);
  playsWithEachSystem();

  for (const [system, className] of BUTTON_CLASSES) {
    test(`an online match is played by keyboard, from Join to Rematch: ${system}`, async ({
      page: grace,
    }) => {
      const ada = await invite(grace, system);
      await expect(button(grace, 'Join')).toHaveClass(className);
      await expectAccessible(grace);
      await enter(grace, 'Join');
      await enter(grace, 'Leave');
      await grace.keyboard.press('Tab');
      await expect(button(grace, 'Stay')).toBeFocused();
      await grace.keyboard.press('Escape');
      await expect(grace.getByRole('alertdialog')).toBeHidden();
      await enter(grace, 'Paper');
      await expect(announced(grace)).toContainText('Waiting for Ada');
      await enter(ada, 'Rock');
      await expect(announced(grace)).toContainText('You win the match, 1–0.');
      await expectAccessible(grace);
      await enter(grace, 'Rematch');
      await enter(ada, 'Rematch');
      await expect(button(grace, 'Rock')).toBeEnabled();
      await ada.close();
    });
  }

  test('the five tags play a room by keyboard, and keep the focus', async ({ page: grace }) => {
    const ada = await invite(grace, 'tags');
    await enter(grace, 'Paper');
    await enter(ada, 'Rock');
    await expect(announced(grace)).toContainText('You win the match, 1–0.');
    await expect(button(grace, 'Paper')).toBeFocused();
    await enter(grace, 'Rematch');
    await enter(ada, 'Rematch');
    await expect(button(grace, 'Rock')).toBeEnabled();
    await expect(button(grace, 'Rematch')).toBeFocused();
    await grace.keyboard.press('s');
    await expect(announced(grace)).toContainText('Waiting for Ada');
    await expectFocusKept(grace);
    await expectAccessible(grace);
    await ada.close();
  });

  test('"Away" covers nothing, for a player or a watcher', async ({ page: grace, browser }) => {
    const ada = await invite(grace, '');
    await press(grace, 'Join', 'Rock');
    const watcher = await browser.newPage({ viewport: grace.viewportSize() });
    await watcher.goto(grace.url());
    await ada.close();
    for (const page of [grace, watcher]) {
      await expect(page.locator('.rps-tag')).toBeVisible({ timeout: 30_000 });
      expect(await page.locator('.rps-game').evaluate(misplaced)).toEqual([]);
    }
    await watcher.close();
  });

  for (const theme of ['light', 'dark']) {
    test(`the shop's card is readable, and keeps its height: ${theme}`, async ({ page }) => {
      await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      await page.goto(`${url}?shop`);
      await page.locator('body').evaluate((body, name) => (body.className = name), theme);
      await expect(button(page, 'Rock').locator('img')).toHaveCSS('object-fit', 'contain');
      for (const move of ['Paper', 'Rock']) {
        await press(page, move);
        await expectAccessible(page);
        expect(await heightOf(page)).toBeLessThanOrEqual(210);
      }
      const height = await heightOf(page);
      const picture = await page.locator('.rps-slot[data-state=win] img').boundingBox();
      expect(picture.width).toBeGreaterThan(48);
      // Copy comes where Scissors was.
      const { x, y, width } = await button(page, 'Scissors').boundingBox();
      await press(page, 'Rock');
      await page.mouse.click(x + width - 20, y + 20);
      await expectAccessible(page);
      await press(page, 'Copy');
      expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('PAPER10');
      expect(await heightOf(page)).toBe(height);
    });
  }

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
