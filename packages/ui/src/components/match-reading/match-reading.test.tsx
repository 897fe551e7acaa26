import { learningStrategy, Match } from '@roshambo/core';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import ar from '../../locales/ar.js';
import de from '../../locales/de.js';
import es from '../../locales/es.js';
import { longGame, stateAfter } from '../../testing/states.js';
import { MatchReading } from './match-reading.js';

function round(number, player1, likeliest, kind = 'pattern') {
  const odds = { rock: 0.25, paper: 0.25, scissors: 0.25, [likeliest]: 0.5 };
  const forecast = { odds, reason: { kind } };
  return { number, moves: { player1, player2: player1 }, winner: null, forecast };
}

const rounds = [
  round(1, 'rock', 'rock', 'guess'),
  round(2, 'paper', 'scissors'),
  round(3, 'scissors', 'scissors'),
];
const labels = (role) => screen.queryAllByRole(role).map((each) => each.getAttribute('aria-label'));

test('tells a screen reader of each round, and does not count a lucky guess', () => {
  render(<MatchReading rounds={rounds} />);
  expect(
    screen.getByText('It was right 1 time out of 2, not counting guesses.'),
  ).toBeInTheDocument();
  expect(labels('img')).toEqual([
    'Round 1: it guessed, and you played rock.',
    'Round 2: it expected scissors, and you played paper.',
    'Round 3: it expected scissors, and you played scissors.',
  ]);
  expect(screen.getByText('guess')).toBeInTheDocument();
  expect(screen.getByRole('img', { current: true })).toHaveAccessibleName(/^Round 3/);
  expect(labels('button')).toEqual([]);
});

test('the tell can be said alone, or left out', () => {
  const line = render(<MatchReading rounds={rounds} compact />).container;
  expect(line.textContent).toBe(
    'Your tell: you played rock, paper, scissors, in that order. It caught on.',
  );
  expect(line.querySelector('span > b')).toHaveTextContent(/^Your tell:$/);
  expect(render(<MatchReading rounds={rounds} />).container).toHaveTextContent('tell');
  const card = render(<MatchReading rounds={rounds} tell={false} />).container;
  expect(card).not.toHaveTextContent('tell');
});

test('a round is chosen by keyboard, and the chosen one is marked', async () => {
  const onSelect = vi.fn();
  render(<MatchReading rounds={rounds} selected={rounds[1]} onSelect={onSelect} />);
  expect(screen.getByRole('button', { current: true })).toHaveAccessibleName(/^Round 2/);
  await userEvent.keyboard('{Tab}{Enter}{Tab} ');
  expect(onSelect.mock.calls).toEqual([[rounds[0]], [rounds[1]]]);
});

test.each([
  [[], 'No rounds yet'],
  [['rock paper'], 'It has only guessed.'],
])('draws rounds that have no forecast: %j', (played, text) => {
  render(<MatchReading rounds={stateAfter(played).rounds} />);
  expect(screen.getByText(text)).toBeInTheDocument();
});

test.each([ar, de, es])('leaves no English in $locale', (messages) => {
  const match = new Match({ seed: 1, bestOf: 5, player2: { strategy: learningStrategy } });
  for (const { moves } of longGame(20).rounds) {
    if (match.getState().winner) match.rematch();
    match.pick('player1', moves.player1);
    const { rounds, allRounds } = match.getState();
    const { container, unmount } = render(<MatchReading {...{ rounds, allRounds, messages }} />);
    expect(`${container.textContent} ${labels('img')}`).not.toMatch(
      /\b(you|your|it|rock|paper|undefined)\b/i,
    );
    unmount();
  }
});
