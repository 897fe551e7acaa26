import { expect } from '@playwright/test';
import {
  button,
  expectAccessible,
  headline,
  note,
  openDialog,
  press,
  rows,
  score,
  test,
} from './demo.ts';

test.use({ countdown: true });

const address = (page) => page.locator('.rps-link');
const board = (page) => page.locator('.rps-board');
const marked = (page) => page.locator('.rps-move[data-picked]');
/** Long enough for a client that has no stream, and asks instead. */
const SOON = { timeout: 15_000 };

async function invite(page, server, query = '?bestOf=3') {
  await page.goto(server.url + query);
  await button(page, 'Invite a friend').dblclick();
  await expect(address(page)).toBeVisible();
  await page.getByLabel('Your name').fill('Ada');
  return address(page).textContent();
}

async function join(page, name = '') {
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Join');
  await expect(score(page)).toBeVisible();
  return page;
}

/** Each page picks its move, and then shows one more round. */
async function playRound(...picks) {
  const before = await rows(picks[0][0]).count();
  for (const [page, move] of picks) await press(page, move);
  for (const [page] of picks) await expect(rows(page)).toHaveCount(before + 1);
}

const boxOf = (page, name) => button(page, name).first().boundingBox();

/** Fails if any button is now where another has just been. */
async function expectNoButtonAt(page, { x, y, width, height }) {
  for (const each of await page.getByRole('button').all()) {
    const box = await each.boundingBox();
    const meetsAcross = box.x < x + width && x < box.x + box.width;
    const meetsDown = box.y < y + height && y < box.y + box.height;
    expect(meetsAcross && meetsDown, await each.textContent()).toBe(false);
  }
}

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test('a friend joins, plays through a cut connection and leaves, while a third watches', async ({
  page: ada,
  server,
  visit,
  isMobile,
}) => {
  const link = await invite(ada, server);
  await expect(ada.getByText('Whoever has the link can watch')).toBeVisible();
  await ada.evaluate(() => scrollTo(0, 0));
  const copy = await boxOf(ada, 'Copy link');
  const nameBox = await ada.getByLabel('Your name').boundingBox();
  if (isMobile) expect(nameBox.y).toBeLessThan((await address(ada).boundingBox()).y);

  // Lin opens the link first, as a mail scanner would, and that takes no seat.
  const lin = await visit(link);
  await expect(headline(lin)).toHaveText('Ada invites you to play');
  await expectAccessible(lin);
  const grace = await visit(`${link}_).`);
  await grace.getByLabel('Your name').fill('Grace');
  // Playwright scrolls while it waits for a button that is resting.
  await button(grace, 'Join').click({ trial: true });
  const joinBox = await boxOf(grace, 'Join');
  await button(grace, 'Join').dblclick();
  await expect(note(ada)).toHaveText('Grace has joined');
  await expectNoButtonAt(grace, joinBox);
  await ada.evaluate(() => scrollTo(0, 0));
  await expectNoButtonAt(ada, copy);
  await expect(headline(lin)).toHaveText('Ada vs Grace', SOON);
  await expect(note(lin)).toHaveText(/^Both seats are taken.*browser that you played in/);
  await lin.reload();
  await expect(headline(lin)).toHaveText('Ada vs Grace');
  await expect(button(lin, /Rock|Leave/)).toHaveCount(0);

  await grace.context().setOffline(true);
  await press(grace, 'Paper');
  await press(ada, 'Rock');
  await expect(note(grace)).toContainText('No connection. Keep this page open.', SOON);
  await expect(marked(grace)).toContainText('Paper');
  await grace.context().setOffline(false);
  await expect(headline(grace)).toHaveText('You win the round', SOON);
  await expect(headline(lin)).toHaveText('Grace wins the round');

  await press(grace, 'Leave', 'Stay');
  await expect(button(grace, 'Leave')).toBeFocused();
  await button(grace, 'Leave').click();
  await expect(grace.getByRole('alert')).toHaveText('Leave this game? Ada will win the match.');
  await expectAccessible(grace);
  const confirm = await boxOf(grace, 'Leave for good');
  await press(grace, 'Leave for good');
  await expect(grace.locator('.rps-verdict')).toContainText('You left the game.');
  await expectNoButtonAt(grace, confirm);
  await expect(ada.locator('.rps-verdict')).toHaveText('You win the matchGrace left the game.');
  await expect(lin.locator('.rps-verdict')).toHaveText('Ada wins the matchGrace left the game.');

  const making = ada.waitForRequest((request) => request.postDataJSON()?.action === 'create');
  await press(ada, 'Invite a friend');
  expect((await making).postDataJSON().name).toBe('Ada');
  await expect(address(ada)).not.toHaveText(link);
  await lin.goto(link);
  await expect(headline(lin)).toHaveText('Ada wins the match');
});

test('two browsers play a best of 3 and a rematch, through a reload', async ({
  page: ada,
  server,
  visit,
}) => {
  const link = await invite(ada, server, '?bestOf=3&rules=lizard-spock');
  await expect(ada.getByText('npm start -- --host')).toBeVisible();
  await openDialog(ada, 'Embed it');
  await expect(ada.getByRole('dialog')).toContainText(/"Ada".*spectators: true/s);
  await press(ada, 'Close');
  await expectAccessible(ada);
  const grace = await visit(link);
  await openDialog(grace, 'Rules');
  await expect(grace.getByRole('dialog')).toContainText('Spock');
  await press(grace, 'Close');
  await join(grace, 'You');
  await expect(ada.getByText('Your friend has joined')).toBeVisible();
  await grace.getByLabel('Your name').clear();
  await grace.getByLabel('Your name').pressSequentially('Grace');

  await press(ada, 'Spock');
  await expect(note(grace)).toHaveText('Ada has picked. Your move.');
  await ada.reload();
  await expect(headline(ada)).toHaveText('Waiting for Grace');
  await expect(marked(ada)).toContainText('Spock');
  await expectAccessible(ada);
  await press(grace, 'Rock');
  await expect(ada.locator('.rps-countdown')).toBeVisible();
  await press(grace, 'Rock');
  await press(ada, 'Paper');
  await expect(headline(ada)).toHaveText('You win the match, 2–0');
  await expect(headline(grace)).toHaveText('Ada wins the match, 2–0');
  await expect(rows(grace)).toContainText(['Rock vs paperLost', 'Rock vs SpockLost']);

  await press(grace, 'Rematch');
  await expect(note(ada)).toHaveText(/^.Grace. wants a rematch$/);
  await expect(note(ada)).toHaveCSS('font-weight', '700');
  await press(ada, 'Rematch');
  for (const page of [ada, grace]) await expect(page.locator('.rps-score')).toHaveText('0–0');
});

test('after kill -9 in mid-round, both pages say so and carry on', async ({
  page: ada,
  server,
  visit,
}) => {
  const grace = await join(await visit(await invite(ada, server)));
  await press(ada, 'Paper');
  await expect(note(grace)).toHaveText('Ada has picked. Your move.');
  await server.kill();
  for (const page of [ada, grace]) await expect(page.getByText('No connection')).toBeVisible(SOON);
  await server.start();
  await expect(grace.getByText('No connection')).toBeHidden({ timeout: 10_000 });
  await press(grace, 'Rock');
  await expect(headline(ada)).toHaveText('You win the round', { timeout: 10_000 });
});

test("a hidden tab's title has the news", async ({ page: ada, server, visit }) => {
  const link = await invite(ada, server, '?bestOf=1');
  await setHidden(ada, true);
  const grace = await join(await visit(link));
  await expect(ada).toHaveTitle(/^Friend has joined/, { timeout: 10_000 });
  await press(grace, 'Rock');
  await expect(ada).toHaveTitle(/^Friend has picked/, { timeout: 10_000 });
  await press(ada, 'Paper');
  await press(grace, 'Rematch');
  await expect(ada).toHaveTitle(/^Friend wants a rematch/, { timeout: 10_000 });
  await press(grace, 'Leave');
  await expect(grace.getByRole('alert')).toContainText('There will be no rematch.');
  await press(grace, 'Leave for good');
  await expect(ada).toHaveTitle(/^Friend has left/, SOON);
  await expect(button(ada, 'Rematch')).toBeDisabled();
  await setHidden(ada, false);
  await expect(ada).toHaveTitle(/^Roshambo/);
});

test("a hidden tab's title has news in a later round, and none that is old", async ({
  page: ada,
  server,
  visit,
}) => {
  const grace = await join(await visit(await invite(ada, server)), 'Grace');
  await playRound([ada, 'Rock'], [grace, 'Paper']);
  await setHidden(ada, true);
  await grace.getByLabel('Your name').fill('Lin');
  await expect(ada.locator('.rps-board')).toContainText('Lin', SOON);
  await expect(ada).toHaveTitle(/^Roshambo/);
  await press(grace, 'Rock');
  await expect(ada).toHaveTitle(/^.Lin. has picked/, SOON);
});

test('a pick on a dead line is not said to be waiting, and is asked for again after a reload', async ({
  page: ada,
  server,
  visit,
}) => {
  const grace = await join(await visit(await invite(ada, server)), 'Grace');
  await ada.context().route('**/api*', (route) => route.abort());
  await press(ada, 'Rock');
  await expect(headline(ada)).toHaveText('Sending your pick');
  await expect(board(ada)).toContainText('No connection', SOON);
  await expect(board(grace)).not.toContainText('Ada has picked');
  await ada.reload();
  await ada.context().unrouteAll();
  await expect(board(ada)).toContainText(/pick again/i, SOON);
  await expect(marked(ada)).toHaveCount(0);
  await press(ada, 'Paper');
  await expect(headline(ada)).toHaveText('Waiting for Grace');
  await expect(board(grace)).toContainText('Ada has picked');
  await expect(board(ada)).not.toContainText(/pick again/i);
});

test('a friend who closes the tab is away until they are back, and that hides no pick', async ({
  page: ada,
  server,
  visit,
}) => {
  const link = await invite(ada, server);
  const grace = await join(await visit(link), 'Grace');
  const away = board(ada).getByText('Away', { exact: true });
  await press(grace, 'Rock');
  await expect(note(ada)).toHaveText('Grace has picked. Your move.');
  const before = await boxOf(ada, 'Rock');
  await grace.goto('about:blank');
  await expect(away).toBeVisible({ timeout: 20_000 });
  await expect(note(ada)).toHaveText('Grace has picked. Your move.');
  expect(await boxOf(ada, 'Rock')).toEqual(before);
  await playRound([ada, 'Paper']);
  await press(ada, 'Paper');
  await expect(note(ada)).toHaveText('Your pick is saved.');
  await grace.goto(link);
  await expect(away).toBeHidden();
  await expect(note(ada)).toBeEmpty();
});

test('a withdrawn invitation, a bad link and a server that is down each get a sentence and a way on', async ({
  page,
  server,
  visit,
}) => {
  const link = await invite(page, server);
  await page.evaluate(() => scrollTo(0, 0));
  const copy = await boxOf(page, 'Copy link');
  await press(page, 'Leave');
  const stay = await boxOf(page, 'Stay');
  expect(stay.y + stay.height).toBeLessThan(copy.y);
  await expect(page.getByRole('alert')).toContainText('Nobody will be able to join.');
  await expect(button(page, 'Leave for good')).toBeEnabled();
  // The ways on come where the question was, and must not take the second tap of a double tap.
  const pointerEvents = await button(page, 'Leave for good').evaluate(async (leave) => {
    leave.click();
    while (leave.isConnected) await new Promise((resolve) => setTimeout(resolve));
    return getComputedStyle(document.querySelector('.ways-on button')).pointerEvents;
  });
  expect(pointerEvents).toBe('none');
  await expect(headline(page)).toHaveText('Nobody joined');
  const late = await visit(link);
  await expect(board(late)).toContainText('The invitation was withdrawn.');
  await late.goto(link.slice(0, -1));
  await expect(late.getByRole('alert')).toContainText('expired or mistyped');
  await expectAccessible(late);
  await server.kill();
  await press(late, 'Play the computer', 'Rock');
  await expect(rows(late)).toHaveCount(1);
  await press(late, 'Invite a friend');
  await expect(button(late, 'No connection. Try again')).toBeInViewport({ ratio: 1 });
});

test('a double tap on Join picks nothing', async ({ page, server, visit }) => {
  const grace = await visit(await invite(page, server));
  // The second tap comes as soon as the moves do, and on a move wherever Join was.
  await button(grace, 'Join').evaluate(async (join) => {
    join.click();
    while (join.isConnected) await new Promise((resolve) => setTimeout(resolve));
    document.querySelector('button[data-move=paper]').click();
  });
  await press(grace, 'Rock');
  await expect(marked(grace)).toContainText('Rock');
});

test('a name that is too long is refused in words, and costs no seat', async ({
  page,
  server,
  visit,
}) => {
  const grace = await visit(await invite(page, server));
  await grace.getByLabel('Your name').fill('G'.repeat(41));
  await grace.getByLabel('Your name').press('Enter');
  await expect(grace.getByRole('alert')).toHaveText('That name is too long.');
  await join(grace, 'Grace');
  await grace.reload();
  await press(grace, 'Rock');
  await expect(note(page)).toHaveText('Grace has picked. Your move.');
});

test('with storage blocked, the page warns before Join', async ({ page, server, visit }) => {
  const link = await invite(page, server);
  const grace = await visit('about:blank');
  await grace.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await grace.goto(link);
  await expect(grace.getByRole('alert')).toContainText('you lose your seat');
  await join(grace);
  await expect(grace.getByRole('alert')).toContainText('you lose your seat');
});

test.describe('"Your games"', () => {
  const outcome = (page) => page.getByRole('dialog').getByRole('status');
  const list = (page) => page.getByRole('list', { name: 'Games' });

  test('gives the score and the turn, shows nobody as present, and opens the game', async ({
    page: ada,
    server,
    visit,
  }) => {
    const link = await invite(ada, server);
    await expect(button(ada, /Change$/)).toBeHidden();
    await ada.goto(server.url);
    await expect(address(ada)).toHaveText(link);
    await press(ada, 'Roshambo');
    await expect(button(ada, /Change$/)).toBeVisible();
    await openDialog(ada, 'Your games');
    await expect(list(ada)).toContainText('Nobody has joined yet');

    const grace = await join(await visit(link), 'Grace');
    await expect(list(ada)).toContainText(/You 0–0 .Grace. Your turn/, SOON);
    await expect(board(grace)).toHaveAttribute('data-away', 'true', { timeout: 20_000 });
    await expectAccessible(ada);
    await press(ada, /^You 0–0/);
    await playRound([ada, 'Rock'], [grace, 'Paper']);
    await press(ada, 'Roshambo', 'Rock');
    const places = () => Promise.all(['Rules', 'Rock'].map((name) => boxOf(ada, name)));
    const before = await places();
    await press(grace, 'Rock');
    await expect(button(ada, /Grace. has picked/)).toBeInViewport({ ratio: 1, ...SOON });
    expect(await places()).toEqual(before);
    await openDialog(grace, 'Your games');
    await expect(list(grace)).toContainText(/You 1–0 .Ada. On screen Their turn/);
    await openDialog(ada, 'Your games');
    await expect(list(ada).getByRole('listitem')).toContainText([
      /Grace. Waiting for you/,
      'Computer',
    ]);
    await press(ada, 'Close', /Grace. has picked/);
    await expect(note(ada)).toHaveText('Grace has picked. Your move.');
  });

  test('leaves an open game, only with a connection, and deletes a finished one', async ({
    page: ada,
    server,
    visit,
  }) => {
    const grace = await join(await visit(await invite(ada, server)), 'Grace');
    await press(ada, 'Roshambo');
    await ada.context().route('**/api*', (route) => route.abort());
    await openDialog(ada, 'Your games');
    await expect(list(ada)).toContainText(/No connection.*as last seen/);
    await press(ada, /^Leave You/, 'Leave for good');
    await expect(outcome(ada)).toContainText('Try again to leave');
    await expect(button(ada, /^Delete You/)).toBeHidden();

    await ada.context().unrouteAll();
    await expect(list(ada)).toContainText('Your turn', SOON);
    await press(ada, /^Leave You/);
    await expect(outcome(ada)).toContainText('you lose any match that is under way');
    await press(ada, 'Keep', /^Leave You/, 'Leave for good');
    await expect(outcome(ada)).toContainText('Left: You');
    await expect(list(ada)).toContainText(/Grace. You left/);
    await expect(grace.locator('.rps-verdict')).toContainText('Ada left the game.');
    await expect(board(grace)).not.toContainText('You win');
    await press(ada, /^Delete You/, 'Delete for good');
    await ada.reload();
    await expect(ada.getByText('No games in this browser yet.')).toBeVisible();
  });

  test('says that a game has expired, or that its seat is lost', async ({ page, server }) => {
    await invite(page, server);
    await press(page, 'Roshambo');
    await page.evaluate(() => {
      const [kept] = JSON.parse(localStorage['roshambo:rooms']);
      const gone = { ...kept, room: [...kept.room].reverse().join('') };
      localStorage['roshambo:rooms'] = JSON.stringify([kept, gone]);
      localStorage['roshambo:key'] = 'the-key-of-another-browser';
    });
    await page.reload();
    await openDialog(page, 'Your games');
    await expect(list(page).getByRole('listitem')).toContainText(['Seat lost', 'Expired']);
    await expect(list(page).getByRole('button')).toHaveText(['Delete', 'Delete']);
  });
});

test.describe('with the countdown off', () => {
  test.use({ countdown: false });

  test('a double tap picks for one round', async ({ page: ada, server, visit }) => {
    const grace = await join(await visit(await invite(ada, server)));
    await press(grace, 'Rock');
    await expect(note(ada)).toHaveText('Friend has picked. Your move.');
    await button(ada, 'Paper').hover();
    for (const clickCount of [1, 2]) {
      await ada.mouse.down({ clickCount });
      await ada.mouse.up({ clickCount });
      // The second tap comes once the round is back from the server.
      await expect(rows(ada)).toHaveCount(1);
    }
    await expect(headline(ada)).toHaveText('You win the round');
    await expect(marked(ada)).toHaveCount(0);
  });
});

test('it works without what only a secure page has', async ({ page, context, server, visit }) => {
  await context.addInitScript(() => {
    delete Crypto.prototype.randomUUID;
    delete Crypto.prototype.subtle;
    delete Navigator.prototype.clipboard;
  });
  const link = await invite(page, server);
  await press(page, 'Copy link');
  await expect(button(page, 'Copied')).toBeVisible();
  await page.getByLabel('Your name').clear();
  await page.getByLabel('Your name').press('ControlOrMeta+v');
  await expect(page.getByLabel('Your name')).toHaveValue(link.slice(0, 40));
  await join(await visit(link));
  await press(page, 'Rock');
  await expect(headline(page)).toHaveText('Waiting for Friend');
});

test('the service worker leaves the API alone', async ({ page, server }) => {
  const fetched = [];
  page.on('response', (response) => fetched.push([response.url(), response.fromServiceWorker()]));
  const matching = (pattern) => fetched.filter(([url]) => pattern.test(url));
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(matching(/\/api/)).toEqual([]);
  await invite(page, server);
  expect(new Set(matching(/\/api/).map(([, byWorker]) => byWorker))).toEqual(new Set([false]));
});

test('the server lets only hashed files that exist be cached for ever', async ({
  request,
  server,
}) => {
  const [script] = /assets\/index-[^"]+\.js/.exec(await (await request.get(server.url)).text());
  const cachingOf = async (path) =>
    (await request.get(server.url + path)).headers()['cache-control'];
  expect(await cachingOf(script)).toContain('immutable');
  for (const path of ['', 'sw.js', 'assets/missing.js'])
    expect(await cachingOf(path)).toBe('no-cache');
  expect((await request.get(`${server.url}storybook`)).url()).toBe(`${server.url}storybook/`);
});

test('a static host offers no invitation, and asks nothing of a server', async ({ page }) => {
  await page.goto('./?room=abc');
  await expect(page.getByRole('alert')).toContainText('no online play');
  await press(page, 'Play the computer', 'Rock');
  await expect(button(page, 'Invite a friend')).toBeHidden();
});
