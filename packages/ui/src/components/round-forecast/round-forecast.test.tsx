import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { bars } from '../../testing/play.js';
import { RoundForecast } from './round-forecast.js';

const odds = { rock: 0.62, paper: 0.234, scissors: 0.146 };
const habit = { move: 'rock', count: 7, total: 9 };

test.each([
  [{ kind: 'favourite', ...habit }, 'You played rock 7 times out of 9.'],
  [
    { kind: 'after-move', previous: 'paper', ...habit },
    'After playing paper, you played rock 7 times out of 9.',
  ],
  [
    { kind: 'after-computer-move', previous: 'paper', ...habit },
    'After it played paper, you played rock 7 times out of 9.',
  ],
  [
    { kind: 'after-outcome', outcome: 'win', change: 'repeat', ...habit },
    'After a win, you played the same move again 7 times out of 9.',
  ],
  [
    { kind: 'after-outcome', outcome: 'lose', change: 'up', ...habit },
    'After a loss, you switched to what beats your last move 7 times out of 9.',
  ],
  [{ kind: 'guess' }, /it was guessing/],
  [{ kind: 'pattern' }, /no simple habit/],
])('puts reason %# into words', (reason, sentence) => {
  render(<RoundForecast forecast={{ odds, reason }} />);
  expect(screen.getByText(sentence)).toBeInTheDocument();
  expect(bars()).toEqual(['Rock 62% 62%', 'Paper 23% 23%', 'Scissors 15% 15%']);
});

test('shows no odds before a round', () => {
  render(<RoundForecast />);
  expect(bars()).toEqual(['Rock – 0%', 'Paper – 0%', 'Scissors – 0%']);
});

test('speaks through messages', () => {
  const messages = {
    moves: { rock: 'piedra' },
    favourite: (move, a, b) => `${a} de ${b}: ${move}`,
  };
  render(
    <RoundForecast
      forecast={{ odds, reason: { kind: 'favourite', ...habit } }}
      messages={messages}
    />,
  );
  expect(screen.getByText('7 de 9: piedra')).toBeInTheDocument();
});
