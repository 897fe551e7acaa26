// The recipes in docs/vite.md and docs/channel.md, today's and each release's.
import { expect, test } from '@playwright/test';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import {
  createRoom,
  joinRoom,
  readRoom,
  watchRoom,
} from '../../packages/online/src/client/index.ts';
import { freePort } from '../../packages/online/src/testing/databases.ts';
import { button, expectAccessible, press } from '../support/browser-checks.ts';
import { createHost, packed, react } from './host.ts';
import { recipesFor } from './recipes.ts';

const TOOLS = [
  'express@5.3.0',
  'express-session@1.19.0',
  '@hono/node-server@2.1.13',
  'libsql@0.5.29',
  'vite@8.4.5',
];

let host, app;

test.beforeAll(() => {
  host = createHost('express', [...packed, ...react('19.3.1'), ...TOOLS]);
});
test.beforeEach(() => recipesFor('express')[0].writeTo(host.folder));
test.afterEach(() => void app?.kill('SIGKILL'));
test.afterAll(() => host?.remove());

async function start(file, hours = 0) {
  const port = await freePort();
  app = host.start(file, { PORT: port, HOURS: hours });
  const server = `http://127.0.0.1:${port}/api/game`;
  await expect(() => fetch(server)).toPass({ timeout: 30_000 });
  return server;
}

async function signIn(server, user) {
  const { headers } = await fetch(new URL(`/sign-in/${user}`, server), { method: 'POST' });
  expect(headers.get('set-cookie')).toMatch(/Expires=.*SameSite=Lax/);
  const [cookie] = headers.get('set-cookie').split(';');
  const send = (url, init?) => fetch(url, { ...init, headers: { ...init?.headers, cookie } });
  return { server, fetch: send, post: (path) => send(new URL(path, server), { method: 'POST' }) };
}

for (const { version, writeTo } of recipesFor('express')) {
  test(`${version}: two people play behind express.json(), and SIGTERM stops it while they stay`, async () => {
    writeTo(host.folder);
    const server = await start('server.js');
    const room = await createRoom({ server, key: 'the secret key of ada', bestOf: 1 });
    const ada = await joinRoom({ server, room, key: 'the secret key of ada', name: 'Adá ✊' });
    const grace = await joinRoom({ server, room, key: 'the secret key of grace' });
    await ada.pick('player1', 'paper');
    await grace.pick('player2', 'rock');
    await expect.poll(() => ada.getState().winner).toBe('player1');
    expect(grace.getState().players.player1.name).toBe('Adá ✊');

    const chunked = await fetch(server, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'roshambo-key': 'the secret key of ada' },
      body: new Blob(['{"action":"create"}']).stream(),
      duplex: 'half',
    });
    expect(chunked.status).toBe(200);

    const stream = await fetch(`${server}?play=${room}`, {
      headers: { 'roshambo-key': 'the secret key of ada' },
    });
    app.kill('SIGTERM');
    const [events, [code]] = await Promise.all([stream.text(), once(app, 'exit')]);
    expect([events, code]).toEqual([expect.stringContaining('data: '), 0]);
    for (const source of [ada, grace]) source.close();
  });
}

test('without its rawBody line, the log names the cause', async () => {
  const recipe = readFileSync(`${host.folder}/server.js`, 'utf8');
  writeFileSync(`${host.folder}/without.js`, recipe.replace(/.*rawBody.*/, ''));
  const server = await start('without.js');
  await expect(createRoom({ server, key: 'the secret key of ada' })).rejects.toMatchObject({
    code: 'server-error',
  });
  await expect.poll(() => `${app.stderr.read()}`).toContain('express.json()');
});

for (const file of ['server.js', 'challenge.js']) {
  test(`${file} exits on SIGTERM while a connection stays silent`, async () => {
    const server = await start(file);
    const silent = connect(Number(new URL(server).port), '127.0.0.1').on('error', () => {});
    await once(silent, 'connect');
    // Connections are accepted in order, so after this answer the app has the silent one.
    await fetch(server, { method: 'HEAD', headers: { connection: 'close' } });
    app.kill('SIGTERM');
    await expect.poll(() => app.exitCode, { timeout: 20_000 }).toBe(0);
  });
}

test('an open challenge goes to the first member, is awarded once, and is kept', async () => {
  const server = await start('challenge.js');
  const [ada, grace, lin, guest, outsider] = await Promise.all(
    ['ada', 'grace', 'lin', 'guest', 'outsider'].map((user) => signIn(server, user)),
  );
  const refuses = (attempt, error) => expect(attempt).rejects.toMatchObject(error);

  expect((await outsider.post('/channels/games/challenges')).status).toBe(403);
  await refuses(createRoom(ada), { code: 'forbidden' });
  const { room } = await (await ada.post('/channels/games/challenges')).json();

  await refuses(joinRoom({ server, room, key: 'ada' }), { code: 'forbidden' });
  await refuses(joinRoom({ ...outsider, room }), { code: 'forbidden', canWatch: false });
  await refuses(watchRoom({ ...outsider, room }), { code: 'forbidden' });
  await refuses(joinRoom({ ...guest, room }), { code: 'forbidden', canWatch: true });

  const watcher = await watchRoom({ ...guest, room });
  const challenger = await joinRoom({ ...ada, room });
  const taker = await joinRoom({ ...grace, room, name: 'Ada' });
  try {
    await refuses(joinRoom({ ...lin, room }), { code: 'room-full', canWatch: true });
    for (const round of [0, 1]) {
      await expect.poll(() => challenger.getState().rounds.length).toBe(round);
      await challenger.pick('player1', 'rock');
      await taker.pick('player2', 'paper');
    }
    await expect
      .poll(() => watcher.getState())
      .toMatchObject({
        winner: 'player2',
        players: { player1: { name: 'ADA' }, player2: { name: 'GRACE' } },
      });
  } finally {
    for (const source of [watcher, challenger, taker]) source.close();
  }

  const stream = await ada.fetch(`${server}?play=${room}`);
  await ada.post('/sign-out');
  await refuses(joinRoom({ ...ada, room }), { code: 'forbidden' });
  // The server ends the stream, which must not bring the session back.
  expect(await stream.text()).toContain('data: ');
  expect((await ada.fetch(`${server}?play=${room}`)).status).toBe(403);

  const [award] = host.lines('awards.txt');
  expect(award).toMatch(/^\S+ grace$/);
  expect(['awards.txt', 'calls.txt'].map(host.lines)).toEqual([[award], [award, award]]);

  app.kill('SIGKILL');
  const yearsLater = await signIn(await start('challenge.js', 100_000), 'guest');
  expect((await readRoom({ ...yearsLater, room, watch: true })).winner).toBe('player2');
});

test('in a channel of 32 challenges, each card is right for its viewer', async ({ browser }) => {
  // That config is the Vite page's, which site.spec.ts follows.
  host.run('rm vite.config.ts && npx vite build');
  const server = await start('challenge.js');
  const [ada, grace] = [await signIn(server, 'ada'), await signIn(server, 'grace')];
  const post = async (by) => (await (await by.post('/channels/games/challenges')).json()).room;
  const finished = [];
  while (finished.length < 30) {
    const room = await post(ada);
    const poster = await joinRoom({ ...ada, room });
    const taker = finished.length > 0 && (await joinRoom({ ...grace, room }));
    // The first is withdrawn, the second is called off, and the rest are played out.
    if (finished.length < 2) await poster.leave();
    for (const round of finished.length < 2 ? [] : [0, 1]) {
      await expect.poll(() => poster.getState().rounds.length, { intervals: [5] }).toBe(round);
      await poster.pick('player1', 'paper');
      await taker.pick('player2', 'rock');
    }
    for (const source of [poster, taker]) if (source) source.close();
    finished.push(room);
  }
  await post(ada);
  await post(grace);

  const problems = [];
  async function open(user) {
    const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
    const asked = [];
    page.on('request', (request) => asked.push(request.url() + request.postData()));
    page.on('response', (response) => response.ok() || problems.push(response.url()));
    page.on('pageerror', (error) => problems.push(error.message));
    await page.request.post(new URL(`/sign-in/${user}`, server).href);
    await page.goto(new URL('/', server).href);
    const cards = page.locator('.rps-game');
    await expect(cards).toHaveCount(32);
    await expect(page.getByText('Joining…')).toHaveCount(0);
    return { page, asked, cards, card: cards.nth(30), other: cards.nth(31) };
  }

  // Neither poster has opened their challenge yet.
  const [member, guest] = [await open('lin'), await open('guest')];
  await expect(member.card).toHaveText('ADA invites you to playFirst to 2 wins.Join');
  await expect(guest.card).toHaveText(
    'Waiting for someone to joinFirst to 2 wins.You are watching',
  );
  const [poster, taker] = [await open('ada'), await open('grace')];
  await expect(poster.card).toHaveText('Waiting for someone to joinFirst to 2 wins.Leave');
  await expect(poster.other).toHaveText('GRACE invites you to playFirst to 2 wins.Join');

  await button(taker.card, 'Join').dblclick();
  await press(taker.card, 'Rock');
  await press(poster.card, 'Paper');
  for (const { card } of [member, guest]) {
    await expect(card).toContainText(/ADA wins the round.*You are watching/, { timeout: 15_000 });
    await expect(card.getByRole('button')).toHaveCount(0);
  }
  for (const { page } of [poster, member]) await expectAccessible(page);
  await press(taker.card, 'Scissors');
  await press(poster.card, 'Rock');
  await expect(poster.card).toContainText('You win the match, 2–0');

  for (const { page, asked, cards, card } of [taker, member, guest, poster]) {
    await expect(card).toContainText('the match, 2–0');
    await expect(cards.nth(0)).toHaveText('Nobody joinedThe invitation was withdrawn.');
    await expect(cards.nth(1)).toContainText(/(ADA|You) left/);
    await expect(cards.nth(29)).toContainText('ADA won');
    expect((await cards.nth(29).boundingBox()).height).toBeLessThanOrEqual(64);
    const requests = finished.map((room) => asked.filter((text) => text.includes(room)).length);
    expect(requests).toEqual(finished.map(() => 1));
    await page.close();
  }
  expect(problems).toEqual([]);
});
