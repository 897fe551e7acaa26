import { Match } from '@roshambo/core';
import { render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { button, rows, tap } from '../../testing/play.js';
import { longGame, stateAfter } from '../../testing/states.js';
import { History } from './history.js';

const historyOf = ({ players, rounds }) => <History players={players} rounds={rounds} />;
const numbers = () => rows().map((row) => parseInt(row));

test('is a list named History, newest first', () => {
  render(historyOf(stateAfter(['rock scissors', 'paper scissors'])));
  expect(screen.getByRole('list', { name: 'History' })).toBeInTheDocument();
  expect(rows()).toEqual(['2Paper vs scissorsLost', '1Rock vs scissorsWon']);
});

test('holds ten rows at most, and pages through every round', () => {
  render(historyOf(longGame(25)));
  const pages = [numbers()];
  for (let i = 0; i < 2; i++) {
    tap('Older');
    pages.push(numbers());
  }
  expect(pages.map((page) => page.length)).toEqual([10, 10, 5]);
  expect(pages.flat()).toEqual(Array.from({ length: 25 }, (_, i) => 25 - i));

  tap('Older');
  expect(numbers()).toEqual(pages[2]);
  expect(button('Older')).toHaveFocus();
  tap('Newer');
  expect(numbers()).toEqual(pages[1]);
});

test.each([46, 1])('returns to the newest page when the rounds become %d', (length) => {
  const { rerender } = render(historyOf(longGame(45)));
  tap('Older');
  rerender(historyOf(longGame(length)));
  expect(numbers()[0]).toBe(length);
});

test('renders only the new row when a round is added', () => {
  const { players, rounds } = longGame(26);
  const messages = { number: vi.fn(String) };
  const { rerender } = render(
    <History players={players} rounds={rounds.slice(0, -1)} messages={messages} />,
  );
  messages.number.mockClear();
  rerender(<History players={players} rounds={structuredClone(rounds)} messages={messages} />);
  expect(new Set(messages.number.mock.calls.flat())).toEqual(new Set([26]));
});

/** The headings after these matches, each a run of Won, Lost and Tied rounds. */
function headingsAfter(matches, bestOf, props = {}) {
  const game = new Match({ bestOf, player2: {} });
  for (const results of matches) {
    game.rematch();
    for (const result of results) {
      game.pick('player1', 'rock');
      game.pick('player2', { W: 'scissors', L: 'paper', T: 'rock' }[result]);
    }
  }
  const { players, allRounds, winsNeeded } = game.getState();
  const { container } = render(
    <History players={players} rounds={allRounds} winsNeeded={winsNeeded} {...props} />,
  );
  return [...container.querySelectorAll('.rps-match')].map((heading) => heading.textContent);
}

test('marks a match that was given up, but neither a won one nor the one in play', () => {
  expect(headingsAfter(['WW', 'WT', 'WLL', 'L'], 3)).toEqual([
    'Match 4 · 0–1',
    'Match 3 · 1–2',
    'Match 2 · 1–0 · Unfinished',
    'Match 1 · 2–0',
  ]);
});

test.each([
  [
    ['WW', 'L'],
    ['Match 2 · 0–1 · Unfinished', 'Match 1 · 2–0'],
  ],
  [['L'], ['Unfinished']],
  [['LL'], []],
])('marks the last of %j only if it stopped short', (matches, headings) => {
  expect(headingsAfter(matches, 3, { stopped: true })).toEqual(headings);
});

test('marks no endless match, which has no finish to reach', () => {
  expect(headingsAfter(['W', 'L'], null, { stopped: true })).toEqual([
    'Match 2 · 0–1',
    'Match 1 · 1–0',
  ]);
});
