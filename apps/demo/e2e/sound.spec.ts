import { expect } from '@playwright/test';
import { TUNES } from '../src/parts/sound/speaker.ts';
import { button, onlyRocks, press, rows, score, test } from './demo.ts';

/** Records each note that the page starts, with the score that it shows at that moment. */
const listen = (page) =>
  page.context().addInitScript(() => {
    Object.assign(window, { notes: [], notesEnded: 0 });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      const shown = document.querySelector('.rps-score')?.textContent;
      window.audio = this.context;
      window.notes.push({ pitch: this.frequency.value, shown });
      this.addEventListener('ended', () => window.notesEnded++);
      start.call(this, when);
    };
  });

const notes = (page) => page.evaluate(() => window.notes);
const pitches = async (page) => (await notes(page)).map(({ pitch }) => pitch);

const { beats, switchedOn, tie, roundWon, roundLost, matchWon, matchLost } = TUNES;

test.beforeEach(async ({ page }) => {
  await onlyRocks(page);
  await listen(page);
  await page.goto('./?opponent=random&bestOf=3');
});

test('sound is off until one tap switches it on, and each result has its own', async ({ page }) => {
  await expect(button(page, 'Sound')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'false');
  await press(page, 'Rock', 'Sound', 'Rock', 'Paper', 'Scissors', 'Paper');
  await press(page, 'Rematch', 'Scissors', 'Scissors', 'Sound', 'Rematch', 'Paper');
  await expect(score(page)).toHaveText('1–0');
  await expect
    .poll(() => pitches(page))
    .toEqual([switchedOn, tie, roundWon, roundLost, matchWon, roundLost, matchLost].flat());
});

test('it stays on, and is silent for a round from before a reload or from another tab', async ({
  page,
  context,
}) => {
  await press(page, 'Sound', 'Paper');
  await page.reload();
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'true');
  await press(page, 'Rock');

  const other = await context.newPage();
  await other.goto(page.url());
  await press(other, 'Scissors');
  await expect(rows(page)).toHaveCount(3);
  expect(await pitches(page)).toEqual(tie);
  await expect.poll(() => pitches(other)).toEqual(roundLost);
});

test("a friend's hidden pick makes no sound", async ({ page }) => {
  await page.goto('./?opponent=friend');
  await press(page, 'Sound', 'Rock', /ready/);
  expect(await pitches(page)).toEqual(switchedOn);
  await press(page, 'Paper');
  await expect.poll(() => pitches(page)).toEqual([...switchedOn, ...roundWon]);
});

test('tunes do not pile up while the audio is interrupted', async ({ page }) => {
  await page.clock.install();
  await press(page, 'Sound');
  await expect.poll(() => page.evaluate(() => window.audio?.state)).toBe('suspended');
  await page.evaluate(() => {
    const allowed = new Promise((resolve) => (window.allow = resolve));
    const resume = window.audio.resume.bind(window.audio);
    window.audio.resume = () => allowed.then(resume);
  });
  await press(page, 'Paper', 'Scissors');
  await page.clock.fastForward(600);
  await page.evaluate(() => window.allow());
  await press(page, 'Rock');
  await expect.poll(() => pitches(page)).toEqual([...switchedOn, ...tie]);
});

test.describe('with the countdown', () => {
  test.use({ countdown: true });

  test('a win and a loss have the same three beats, and sound only once shown', async ({
    page,
  }) => {
    await press(page, 'Sound', 'Paper', 'Scissors');
    const during = (tune, shown) => tune.map((pitch) => ({ pitch, shown }));
    await expect
      .poll(() => notes(page))
      .toMatchObject([
        ...during(switchedOn, '0–0'),
        ...during(beats, '0–0'),
        ...during(roundWon, '1–0'),
        ...during(beats, '1–0'),
        ...during(roundLost, '1–1'),
      ]);
    await expect.poll(() => page.evaluate(() => window.notesEnded)).toBe(11);
    await expect.poll(() => page.evaluate(() => window.audio.state)).toBe('suspended');
  });

  test('online, each player hears the beats and their own result, and not again after a reload', async ({
    page: ada,
    server,
    visit,
  }) => {
    const grace = await visit('about:blank');
    await listen(grace);
    await ada.goto(server.url);
    await press(ada, 'Sound', 'Invite a friend');
    await grace.goto(await ada.locator('.rps-link').textContent());
    await press(grace, 'Sound', 'Join', 'Rock');
    await press(ada, 'Paper');
    await expect.poll(() => pitches(ada)).toEqual([switchedOn, beats, roundWon].flat());
    await expect.poll(() => pitches(grace)).toEqual([switchedOn, beats, roundLost].flat());

    await grace.reload();
    await press(grace, 'Rock');
    await press(ada, 'Rock');
    await expect.poll(() => pitches(grace)).toEqual([beats, tie].flat());
  });
});
