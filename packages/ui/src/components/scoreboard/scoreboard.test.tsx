import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { stateAfter } from '../../testing/states.js';
import { Scoreboard } from './scoreboard.js';

const { players, score } = stateAfter(['rock paper', 'rock paper', 'paper rock']);

test('gives the score in words and in dots', () => {
  const { container } = render(<Scoreboard players={players} score={score} winsNeeded={3} />);
  expect(screen.getByText('Score: Ada 1, Computer 2. First to 3')).toBeInTheDocument();
  const dots = [...container.querySelectorAll('.rps-pip')].map((dot) =>
    'won' in dot.dataset ? '●' : '○',
  );
  expect(dots.join('')).toBe('●○○●●○');
});

test.each([null, 501])('draws no dots when the wins needed are %s', (winsNeeded) => {
  const { container } = render(
    <Scoreboard players={players} score={score} winsNeeded={winsNeeded} />,
  );
  expect(container.querySelector('.rps-pip')).toBeNull();
});
