import { renderHook } from '@testing-library/react';
import { expect, test } from 'vitest';
import withoutScores from '../../data/fixtures/rooms-1.json';
import withScores from '../../data/fixtures/rooms-2.json';
import { forgetRoom, keepRoom, updateRoom, useKeptRooms } from '../../data/kept-rooms.js';
import { onlineRow } from './online-row.js';
import { describeDate } from './rows.js';

function rowsOf(stored: unknown): string[][] {
  localStorage.setItem('roshambo:rooms', JSON.stringify(stored));
  const { result } = renderHook(useKeptRooms);
  return result.current
    .map((kept) => onlineRow(kept, { statuses: {}, leave: async () => 'unreachable' }))
    .map(({ title, detail, removal }) => [title, detail, removal.verb]);
}

test('a list of rooms from 1.2.0 opens, with no score until the server gives one', () => {
  expect(rowsOf(withoutScores)).toEqual([
    ['You and Grace', 'Online · Best of 3', 'Leave'],
    ['Invitation withdrawn', 'Online · Endless · Lizard Spock', 'Delete'],
  ]);
});

test('a list with scores shows them before the server answers', () => {
  expect(rowsOf(withScores)).toEqual([['You 0–1 Grace', 'Online · Best of 3', 'Leave']]);
});

test('a late answer dates nothing, and brings no deleted room back', () => {
  const stored = () => JSON.parse(localStorage['roshambo:rooms']);
  keepRoom({ room: 'a', rounds: 2 });
  updateRoom({ room: 'a', rounds: 3 });
  expect(stored()).toEqual([{ room: 'a', rounds: 3 }]);
  forgetRoom('a');
  updateRoom({ room: 'a', rounds: 3 });
  expect(stored()).toEqual([]);
});

test.each([
  [[2026, 11, 29, 0, 5], 'Today, 00:05'],
  [[2026, 11, 28, 23, 59], 'Yesterday, 23:59'],
  [[2026, 2, 3, 9, 40], '3 March, 09:40'],
  [[2025, 11, 29, 9, 40], '29 December 2025, 09:40'],
])('a date reads plainly: %j', (parts, words) => {
  expect(describeDate(new Date(...parts).toJSON(), new Date(2026, 11, 29, 1))).toBe(words);
});
