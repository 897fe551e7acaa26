import { expect, test } from 'vitest';
import { Planner } from './planner.js';

const PAYOFFS = [
  [0, -1, 1],
  [1, 0, -1],
  [-1, 1, 0],
];

function planAfter(mine, theirs, trust?) {
  const planner = new Planner(PAYOFFS, trust);
  [...theirs].forEach((move, i) => planner.learn('RPS'.indexOf(mine[i]), 'RPS'.indexOf(move)));
  return planner.plan;
}

test.each([
  [0, [0.333333, 0.333333, 0.333333]],
  [1, [0.333333, 0.333333, 0.333333]],
  [2, [0, 0, 1]],
  [4, [0.000003, 0.999997, 0]],
  [6, [0.000073, 0.999927, 0]],
  [8, [0.180849, 0.819147, 0.000004]],
  [10, [1, 0, 0]],
])('without instinct, has the reference plan after %d rounds', (rounds, expected) => {
  const plan = planAfter('RPSSPRRSPPSR', 'PPRSRSSPRPRS'.slice(0, rounds), 0);
  expect(plan.map((chance) => Number(chance.toFixed(6)))).toEqual(expected);
});

test('by instinct, expects rock and paper to be followed by scissors', () => {
  expect(planAfter('SS', 'RP')[0]).toBeGreaterThan(0.9);
});

test('cannot be expected to lose more than its bound, even to the best reply', () => {
  const planner = new Planner(PAYOFFS);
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
