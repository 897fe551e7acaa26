// What a fake network cannot show: Chromium, a server process and Redis, with a proxy for each player.
import { test as base, expect } from '@playwright/test';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { build } from 'vite';
import { createDatabase, freePort } from '../../packages/online/src/testing/databases.ts';
import { sourceAliases } from '../support/source-aliases.ts';
import { startProxy } from './proxy.ts';

const test = base.extend({
  script: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const { output } = await build({
        configFile: false,
        logLevel: 'error',
        resolve: { alias: sourceAliases },
        build: { write: false, rolldownOptions: { input: 'tests/online/page.tsx' } },
      });
      await provide(output[0].code);
    },
    { scope: 'worker' },
  ],

  async table({ browser, script }, provide) {
    const redis = await createDatabase('redis');
    const port = await freePort();
    const server = fork(
      'packages/online/src/testing/server-process.ts',
      [redis.address, `${port}`],
      {
        execArgv: ['--import', 'tsx'],
      },
    );
    await once(server, 'message');
    const opened = [];

    async function post(key, body) {
      const headers = { 'content-type': 'application/json', 'roshambo-key': key };
      const init = { method: 'POST', headers, body: JSON.stringify(body) };
      return (await fetch(`http://127.0.0.1:${port}`, init)).json();
    }

    /** A player's own browser and line. */
    async function open(key, rooms, condition = 'good') {
      const line = await startProxy(script, port);
      const page = await browser.newPage();
      opened.push(page, line);
      line.set(condition);
      await page.goto(`${line.url}/?key=${key}&room=${rooms.join('&room=')}`);
      const sees = (fact, text) =>
        expect(page.getByTestId(fact)).toHaveText(
          rooms.map(() => text),
          { timeout: 15_000 },
        );
      await sees('status', /inviting|playing/);
      return { page, line, sees, pick: (name) => page.getByRole('button', { name }).click() };
    }

    const createRoom = async () => (await post('ada', { action: 'create' })).room;
    async function seatTwo(adasLine?) {
      const room = await createRoom();
      const ada = await open('ada', [room], adasLine);
      const grace = await open('grace', [room]);
      await ada.sees('status', 'playing');
      return { ada, grace };
    }

    await provide({ post, open, createRoom, seatTwo });
    for (const each of opened) await each.close();
    server.kill('SIGKILL');
    await redis.remove();
  },
});

/** Resolves with the time at which all of a page's facts of one name have this text. */
const timeOf = async (page, fact, text) => {
  const found = await page.waitForFunction(
    ([fact, text]) => {
      const facts = [...document.querySelectorAll(`[data-testid=${fact}]`)];
      return facts.every((each) => each.textContent === text) && Date.now();
    },
    [fact, text],
    { polling: 20 },
  );
  return found.jsonValue();
};

/** Grace picks first, and Ada must see it in time. Then Ada finishes the round. */
async function expectPickToShow({ ada, grace }, within) {
  await grace.pick('rock');
  const picked = Date.now();
  expect((await timeOf(ada.page, 'friend', 'picked')) - picked).toBeLessThan(within);
  await ada.sees('status', 'playing');
  await ada.pick('paper');
  await ada.sees('friend', 'thinking');
}

test('20 rooms share one stream, and leave the page its connections', async ({ table }) => {
  const rooms = await Promise.all(Array.from({ length: 20 }, table.createRoom));
  const { page, sees } = await table.open('ada', rooms);
  // Away first, or this visit's stream could pass for the next one's.
  const address = page.url();
  await page.goto('about:blank');
  const streams = new Set();
  let looks = 0;
  page.on('request', (request) => {
    if (request.url().includes('play=')) streams.add(request);
    if (request.postData()?.includes('"look"')) looks++;
  });
  page.on('requestfailed', (request) => streams.delete(request));
  const sharedStream = page.waitForResponse(
    (response) => response.url().split('play=').length > 20,
  );
  await page.goto(address);
  await sharedStream;

  looks = 0;
  await Promise.all(rooms.map((room) => table.post('grace', { action: 'join', room })));
  await sees('status', 'playing');
  const ownRequests = () =>
    Promise.all([...'abcdefgh'].map(async (path) => (await fetch(path)).ok));
  expect(await page.evaluate(ownRequests)).not.toContain(false);
  // The news came by the stream, since nobody asked for it.
  expect({ streams: streams.size, looks }).toEqual({ streams: 1, looks: 0 });
});

test('a move shows within 15 s of a silence, and within 4 s from then on', async ({ table }) => {
  const players = await table.seatTwo();
  players.ada.line.set('silent');
  await expectPickToShow(players, 15_000);
  for (let round = 0; round < 2; round++) await expectPickToShow(players, 4000);
});

test('a move shows within 4 s behind a proxy that buffers', async ({ table }) => {
  const players = await table.seatTwo('buffering');
  for (let round = 0; round < 3; round++) await expectPickToShow(players, 4000);
});

for (const style of ['margin-top: 5000px', 'display: none', 'visibility: hidden']) {
  test(`the clock waits for a card with ${style}`, async ({ table }) => {
    const { room } = await table.post('ada', { action: 'create', bestOf: 1, pickSeconds: 5 });
    const { page, line } = await table.open('ada', [room]);
    await page.goto(`${line.url}/?card=${room}`);
    const setStyle = (text) =>
      page.locator('main').evaluate((main, text) => (main.style = text), text);
    await setStyle(style);
    await table.post('grace', { action: 'join', room });
    await table.post('grace', {
      action: 'pick',
      room,
      seat: 'player2',
      move: 'rock',
      match: 1,
      round: 1,
    });
    await expect(page.getByText('has picked').first()).toBeAttached();
    await page.waitForTimeout(6000);
    const update = await table.post('grace', { action: 'look', room });
    expect([update.msLeft, update.standing.closed]).toEqual([undefined, null]);
    await setStyle('');
    await expect(page.getByRole('timer')).toHaveText('5 s left');
    await expect(page.getByText('ran out of time').first()).toBeVisible({ timeout: 7000 });
  });
}
