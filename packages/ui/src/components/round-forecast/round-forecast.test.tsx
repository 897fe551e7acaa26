import { cleanup, render, screen } from '@testing-library/react';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bars } from '../../testing/play.js';
import { RoundForecast } from './round-forecast.js';

const odds = { rock: 0.62, paper: 0.234, scissors: 0.146 };
const habit = { move: 'rock', count: 7, total: 9 };

test.each([
  [{ kind: 'favourite', ...habit }, 'Until then, you had played rock 7 times out of 9.'],
  [
    { kind: 'after-move', previous: 'paper', ...habit },
    'Until then, you had followed paper with rock 7 times out of 9.',
  ],
  [
    { kind: 'after-computer-move', previous: 'paper', ...habit },
    'Until then, you had followed its paper with rock 7 times out of 9.',
  ],
  [
    { kind: 'after-outcome', outcome: 'win', change: 'repeat', ...habit },
    'After a win, you had repeated your move 7 times out of 9. That pointed to rock.',
  ],
  [
    { kind: 'after-outcome', outcome: 'lose', change: 'up', ...habit },
    'After a loss, you had kept to the order rock, paper, scissors 7 times out of 9. That pointed to rock.',
  ],
  [
    { kind: 'after-outcome', outcome: 'tie', change: 'down', ...habit },
    'After a tie, you had kept to the order rock, scissors, paper 7 times out of 9. That pointed to rock.',
  ],
  ...[
    [{ kind: 'repeat' }, 'You played rock twice in a row. People often play rock again.'],
    [
      { kind: 'turn', from: 'paper', to: 'scissors' },
      'You played paper, then scissors. People often go on to rock.',
    ],
    [
      { kind: 'counter', previous: 'scissors' },
      'It played scissors twice in a row. People often answer with rock.',
    ],
    [
      { kind: 'run', run: [], count: 1, total: 1 },
      'Until then, you had played rock 1 time out of 1.',
    ],
    [
      { kind: 'run', run: ['rock', 'paper'], count: 2, total: 3 },
      'After rock, paper, you had played rock 2 times out of 3.',
    ],
    [
      { kind: 'change', change: 'repeat', count: 2, total: 3 },
      'You had repeated your move 2 times out of 3. That pointed to rock.',
    ],
    [
      { kind: 'change', change: 'repeat', outcome: 'tie', count: 2, total: 2 },
      'After a tie, you had repeated your move 2 times out of 2. That pointed to rock.',
    ],
  ].map(([hunch, sentence]) => [{ kind: 'pattern', hunch: { ...hunch, move: 'rock' } }, sentence]),
  [{ kind: 'guess' }, /no clear read/],
  [{ kind: 'pattern' }, /so far pointed to rock/],
  [
    { kind: 'favourite', ...habit, total: 14 },
    'Taken together, your moves so far pointed to rock.',
  ],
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

test.each([
  ['pattern', 'rock', 'It expected rock, and was right.'],
  ['pattern', 'paper', 'It expected rock, and was wrong.'],
  ['pattern', undefined, 'It expected rock.'],
  ['guess', 'rock', 'It was guessing.'],
])('compact, says a %s in one line, when %s came', (kind, played, line) => {
  const forecast = { odds, reason: { kind } };
  const { container } = render(<RoundForecast compact forecast={forecast} played={played} />);
  expect(container.textContent).toBe(line);
});

test('shows percentages that add up to 100, each within a point of its odds', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 2, maxLength: 9 });
  fc.assert(
    fc.property(weights, (parts) => {
      const total = parts.reduce((a, b) => a + b);
      const chances = Object.fromEntries(parts.map((part, i) => [`m${i}`, part / total]));
      cleanup();
      render(<RoundForecast forecast={{ odds: chances, reason: { kind: 'guess' } }} />);
      const shown = bars().map((bar) => parseInt(bar.split(' ')[1]));
      expect(shown.reduce((a, b) => a + b)).toBe(100);
      shown.forEach((percent, i) =>
        expect(Math.abs(percent - (100 * parts[i]) / total)).toBeLessThan(1),
      );
    }),
  );
});
