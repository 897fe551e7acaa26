import { renderHook } from '@testing-library/react';
import { expect, test } from 'vitest';
import withoutScores from '../../data/fixtures/rooms-1.json';
import withScores from '../../data/fixtures/rooms-2.json';
import { useKeptRooms } from '../../data/kept-rooms.js';
import { onlineRow } from './online-row.js';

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
