import { render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { Match } from '@roshambo/core';
import { Game } from '../../index.js';
import { press, stopTheClock } from '../../testing/play.js';

stopTheClock();

const NOT_SAVED = 'This game is not being saved.';
const alert = () => screen.queryByRole('alert')?.textContent;
const refuse = () => {
  throw new Error('No room');
};

test('says that the game is not being saved while storage is full, beside the note', () => {
  render(<Game storageKey="game" note="Good luck" />);
  const setItem = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(refuse);
  press('Rock');
  expect(alert()).toBe(NOT_SAVED);
  expect(screen.getByText('Good luck')).toBeInTheDocument();
  setItem.mockRestore();
  press('Rock');
  expect(alert()).toBeUndefined();
});

test('says so from the start if storage is blocked', () => {
  render(<Game storageKey="game" storage={{ getItem: refuse, setItem: refuse }} />);
  expect(alert()).toBe(NOT_SAVED);
});

test.each([
  ['an unreadable save', '{"cut'],
  ['a conflict', JSON.stringify({ ...new Match().toJSON(), matches: [[null, 1]], rounds: '11' })],
])('does not say so after %s, since the game is saved', (_, text) => {
  localStorage.setItem('game', text);
  const source = new Match();
  source.pick('player1', 'rock');
  render(<Game source={source} storageKey="game" />);
  expect(alert()).toBeUndefined();
  press('Rock');
  expect([alert(), localStorage.getItem('game:kept-1')]).toEqual([undefined, text]);
});
