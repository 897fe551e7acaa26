import { expect } from '@playwright/test';
import { press, test } from '../../tests/support/browser-checks.ts';
import { serve } from '../../tests/support/serve.ts';
import { codeWith, entries, openPreview, showStory } from './preview.ts';

let site;
test.beforeAll(async () => (site = await serve('apps/demo/dist/storybook')));
test.afterAll(() => site.close());

// What a control is set to, what the code then says, and what the story then shows or hides.
// `after` are the buttons to press, on each screen, for a prop that shows only in play.
const note = { to: 'Q&A', code: 'note={"Q&A"}', shows: ':text("Q&A")' };
const fiveMoves = (shows, code = 'rules: lizardSpock') => ({ to: 'lizardSpock', code, shows });
const compact = (shows = '[data-compact]') => ({ to: true, code: 'compact', shows });
const secondSeat = (shows) => ({ to: 'player2', code: 'seat="player2"', shows });
const readOnly = (change) => ({ to: true, code: 'readOnly', ...change });
const noHistory = { to: false, code: 'history={false}', hides: '.rps-history' };
const hotkeys = { to: true, code: 'hotkeys', shows: '.rps-key' };
const counting = { to: 2000, code: 'revealDelay={2000}', after: 'Rock', shows: '.rps-countdown' };
const thirdPip = '.rps-pip:nth-child(3)';

const STORIES = {
  'game--empty': {
    player1: { to: 'unnamed', code: 'player1={{}}', hides: '.rps-name:text("Ada")' },
    player2: { to: 'friend', code: "player2={{ name: 'Grace' }}", shows: ':text("Grace")' },
    rules: fiveMoves('[data-move=spock]', 'rules={lizardSpock}'),
    compact: compact(),
    bestOf: { to: 5, code: 'bestOf={5}', shows: thirdPip },
    history: noHistory,
    hotkeys,
    note,
    readOnly: readOnly({ hides: '.rps-move' }),
    revealDelay: counting,
  },
  'board--against-the-computer': {
    player2: { to: 'friend', code: "player2: { name: 'Grace' }", shows: ':text("Grace")' },
    rules: fiveMoves('[data-move=spock]'),
    compact: compact(),
    bestOf: { to: 5, code: 'bestOf: 5', shows: thirdPip },
    hotkeys: { to: false, code: '<Board game={game} />', hides: '.rps-key' },
    note,
    readOnly: readOnly({ hides: '.rps-move' }),
  },
  'history--win-tie-and-loss': {
    seat: secondSeat('.rps-round:first-child:has-text("Scissors vs rock") [data-tone=lose]'),
    readOnly: readOnly({ shows: ':text("Ada won")' }),
  },
  'leadchart--a-game': { seat: secondSeat(':text("Your lead")') },
  'movechart--a-game': {
    rules: fiveMoves(':text("Spock")'),
    seat: secondSeat('.rps-title:text("Computer")'),
  },
  'outcomechart--a-game': { seat: secondSeat('[data-tone=win] + :text-is("7")') },
  'streakchart--a-game': { seat: secondSeat(':text-is("You")') },
  'matchreading--given-away': {
    compact: compact('.rps-line'),
    selected: {
      to: 'game.rounds[2]',
      code: 'selected={game.rounds[2]}',
      shows: '[aria-current=true]:nth-child(3)',
    },
  },
  'movebuttons--classic': {
    rules: fiveMoves('[data-move=spock]'),
    hotkeys,
    disabled: { to: true, code: 'disabled', hides: '.rps-move:enabled' },
  },
  'roundforecast--a-habit': { compact: compact('.rps-line') },
  'ruleslist--classic': {
    rules: fiveMoves(':text("Spock vaporizes rock")'),
  },
  'scoreboard--ahead': { seat: secondSeat('.rps-score:has-text("1–2")') },
  'roundresult--win': {
    seat: secondSeat('[data-tone=lose]:text("Ada wins the round")'),
    readOnly: readOnly({ shows: '.rps-headline:text("Ada wins the round")' }),
    silent: { to: true, code: 'silent', hides: '[role=status] span' },
    note,
  },
  'rematchbutton--match-over': {},
  'onlinegame--both-seats': {
    name: { to: 'Lin', code: 'name="Lin"', shows: '.rps-name:text("Lin")' },
    compact: compact(),
    history: noHistory,
    hotkeys,
    note,
    revealDelay: counting,
  },
};

const storyOn = (page, id) => page.locator(`[id="anchor--components-${id}"] .host-page`);
const panelOn = (page, id) => page.locator(`[id="controls--components-${id}"]`);

/** The rows of a table that have a control, as against a dash. */
const controlRows = (panel) =>
  panel.locator('tbody tr:has(td:nth-child(4) :is(input, textarea, button, select))');

async function setControl(panel, prop, value) {
  const name = panel.page().locator('td:first-child').getByText(prop, { exact: true });
  const row = controlRows(panel).filter({ has: name });
  for (const unset of await row.getByRole('button', { name: /^Set / }).all()) await unset.click();
  const input = row.locator('input, textarea').first();
  const type = await input.getAttribute('type');
  if (type === 'radio') await row.getByLabel(`${value}`, { exact: true }).click();
  else if (type !== 'checkbox') await input.fill(value);
  else if ((await input.isChecked()) !== value) await row.locator('label').click();
}

/** Sets one control, looks at the story and its code, and puts the control back. */
async function tryControl(story, panel, prop, { to, code: written, shows, hides, after }) {
  const code = panel.locator('pre.prismjs');
  const sign = story.locator(shows ?? hides).first();
  await expect(sign).toBeAttached({ attached: !shows });
  const atFirst = await codeWith(panel, 'export default function App()');
  expect(atFirst).not.toContain(written);

  await setControl(panel, prop, to);
  await expect(code).toContainText(written);
  if (after) for (const game of await story.locator('.rps-game').all()) await press(game, after);
  await expect(sign).toBeAttached({ attached: !!shows });

  await panel.getByRole('button', { name: 'Reset controls' }).click();
  await expect(code).toHaveText(atFirst);
}

test.beforeEach(({ page }) => openPreview(page, site.url));

// One test, since loading Storybook costs more than trying the controls of most pages.
test('each control on a page changes its story and its code', async ({ page }) => {
  test.slow();
  for (const { id: pageId, title, type } of entries) {
    if (type !== 'docs' || !title.startsWith('Components/')) continue;
    const component = pageId.split('-')[1];
    const [id, controls] = Object.entries(STORIES).find(([id]) => id.startsWith(`${component}--`));
    await showStory(page, pageId);
    const [story, panel] = [storyOn(page, id), panelOn(page, id)];
    await expect(panel).toContainText('Replacements for any of the words');
    await expect(panel.locator('td').getByText(/^(play|ShownGame)$/)).toHaveCount(0);
    await expect(story.locator('.rps').first()).toBeVisible();
    const offered = await controlRows(panel).locator('td:first-child').allTextContents();
    expect(offered.toSorted()).toEqual(Object.keys(controls).sort());
    for (const [prop, control] of Object.entries(controls))
      await test.step(`${id}: ${prop}`, () => tryControl(story, panel, prop, control));
  }
  // A control starts at the choice that its story shows.
  await showStory(page, 'components-ruleslist--docs');
  await expect(panelOn(page, 'ruleslist--classic').getByLabel('classic')).toBeChecked();
});

test('an online story keeps its match when a control changes', async ({ page }) => {
  await showStory(page, 'components-onlinegame--docs');
  const id = 'onlinegame--both-seats';
  const games = storyOn(page, id).locator('.rps-game');
  await expect(games).toHaveCount(2);
  for (const [played, delay] of [2000, 0].entries()) {
    await setControl(panelOn(page, id), 'revealDelay', delay);
    for (const game of await games.all()) await press(game, 'Rock');
    await expect(games.first().locator('.rps-round')).toHaveCount(played + 1);
  }
});

test("OnlineGame's example plays a whole match, and starts afresh", async ({ page }) => {
  await showStory(page, 'components-onlinegame--docs');
  const story = storyOn(page, 'onlinegame--example');
  await press(story, 'Invite a friend', 'Open the link as your friend', 'Join');
  const [yours, friends] = await story.locator('.rps-game').all();
  for (const score of ['1–0', '2–0']) {
    await press(yours, 'Paper');
    await press(friends, 'Rock');
    await expect(yours.locator('.rps-score')).toHaveText(score);
  }
  await expect(yours.locator('.rps-headline')).toHaveText('You win the match, 2–0');

  await showStory(page, 'components-ruleslist--docs');
  await showStory(page, 'components-onlinegame--docs');
  await expect(story.getByRole('button')).toHaveText(['Invite a friend']);
});
