import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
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

test('holds twenty rows at most, and pages through every round', () => {
  render(historyOf(longGame(45)));
  const pages = [numbers()];
  for (let i = 0; i < 2; i++) {
    tap('Older');
    pages.push(numbers());
  }
  expect(pages.map((page) => page.length)).toEqual([20, 20, 5]);
  expect(pages.flat()).toEqual(Array.from({ length: 45 }, (_, i) => 45 - i));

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
