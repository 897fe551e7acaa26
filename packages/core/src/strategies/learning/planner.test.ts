import { expect, test } from 'vitest';
import { classic } from '../../rules.js';
import { Instinct } from './instinct.js';
import { Planner } from './planner.js';
import { WEIGHTS } from './tendencies.js';

const PAYOFFS = [
  [0, -1, 1],
  [1, 0, -1],
  [-1, 1, 0],
];

const newPlanner = () => new Planner(PAYOFFS, new Instinct(classic, [...classic.moves], WEIGHTS));

function after(mine, theirs) {
  const planner = newPlanner();
  [...theirs].forEach((move, i) => planner.learn('RPS'.indexOf(mine[i]), 'RPS'.indexOf(move)));
  return planner;
}

test('by instinct, expects rock and paper to be followed by scissors', () => {
  const { odds } = after('SS', 'RP');
  expect(odds[2]).toBe(Math.max(...odds));
});

test('keeps every move possible at first, and commits once it is sure', () => {
  expect(Math.min(...after('PPP', 'RRR').plan)).toBeGreaterThan(0.02);
  expect(after('P'.repeat(20), 'R'.repeat(20)).plan[1]).toBeGreaterThan(0.999);
});

test('cannot be expected to lose more than its bound, even to the best reply', () => {
  const planner = newPlanner();
  let expected = 0;
  for (let round = 1; round <= 2000; round++) {
    const values = [0, 1, 2].map((theirs) =>
      planner.plan.reduce((sum, chance, mine) => sum + chance * PAYOFFS[mine][theirs], 0),
    );
    const worst = Math.min(...values);
    expected += worst;
    expect(expected).toBeGreaterThan(-(14 + 0.028 * round));
    planner.learn(planner.plan.indexOf(Math.max(...planner.plan)), values.indexOf(worst));
  }
});
