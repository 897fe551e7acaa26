import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { LeadChart, MoveChart, OutcomeChart, StreakChart } from '../index.js';
import { bars } from '../testing/play.js';
import { friend, longGame, stateAfter } from '../testing/states.js';

const [WIN, TIE, LOSS] = ['rock scissors', 'rock rock', 'paper scissors'];
const played = [WIN, WIN, TIE, WIN, LOSS, LOSS, LOSS, LOSS];
const draw = (Chart, { players, rounds }, props?) =>
  render(<Chart players={players} rounds={rounds} {...props} />).container;
const line = (container) => container.querySelector('polyline').getAttribute('points').split(' ');

test.each([
  ['outcomes', OutcomeChart, {}, {}, ['Won 3 38%', 'Tie 1 13%', 'Lost 4 50%']],
  [
    'outcomes between friends',
    OutcomeChart,
    friend,
    {},
    ['Ada won 3 38%', 'Tie 1 13%', 'Grace won 4 50%'],
  ],
  ['moves', MoveChart, {}, {}, ['Rock 4 50%', 'Paper 4 50%', 'Scissors 0 0%']],
  [
    "the other seat's moves",
    MoveChart,
    {},
    { seat: 'player2' },
    ['Rock 1 13%', 'Paper 0 0%', 'Scissors 7 88%'],
  ],
  ['streaks, which a tie ends', StreakChart, {}, {}, ['Ada 2 50%', 'Computer 4 100%']],
])('counts %s', (_, Chart, options, props, expected) => {
  draw(Chart, stateAfter(played, options), props);
  expect(bars()).toEqual(expected);
});

test('draws the lead, and says what it shows', () => {
  const container = draw(LeadChart, stateAfter(played));
  expect(line(container).join(' ')).toBe('0,0 1,-1 2,-2 3,-2 4,-3 5,-2 6,-1 7,0 8,1');
  expect(container.querySelector('.rps-scale')).toHaveTextContent('+3−2');
  expect(container.querySelector('.rps-now')).toHaveTextContent('Now−1');
  expect(screen.getByText('Ada’s lead in rounds won')).toBeInTheDocument();
  expect(screen.getByRole('img')).toHaveAccessibleName(
    'Ada’s lead after 8 rounds is −1. It was +3 at best and −1 at worst.',
  );
});

test("marks the scale from a seat's side", () => {
  const container = draw(LeadChart, stateAfter(played, friend), { seat: 'player2' });
  expect(container.querySelector('.rps-scale')).toHaveTextContent('+2−3');
});

test('speaks to a player named You', () => {
  const state = stateAfter(played, { player1: { name: 'You' } });
  expect(draw(MoveChart, state)).toHaveTextContent('Your moves');
  expect(draw(LeadChart, state)).toHaveTextContent('Your lead in rounds won');
});

test('thins a long lead, and still ends on the last round', () => {
  const state = longGame(10_001);
  const points = line(draw(LeadChart, state));
  expect(points.length).toBeLessThanOrEqual(201);
  expect(points.at(-1)).toBe(`10001,${state.score.player2 - state.score.player1}`);
});

test.each([LeadChart, MoveChart, OutcomeChart, StreakChart])(
  'chart %# divides by no zero',
  (Chart) => {
    expect(draw(Chart, stateAfter([])).innerHTML).not.toMatch(/NaN|Infinity/);
  },
);
