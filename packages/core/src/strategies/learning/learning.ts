// Under fair rules, even someone who knows this method can expect to lead by at most 14 wins, plus
// 0.028 for each round played. Its first impressions come from people who played a computer. On three
// studies of people playing each other, its calls in the first six rounds were right 37% to 45% of
// the time, where it gave odds of 51% to 53%.
import { outcomeOf, type Rules } from '../../rules.js';
import type { Forecast, Reason } from '../forecast.js';
import type { Opponent, Strategy } from '../strategy.js';
import { cyclicOrder } from './cyclic-order.js';
import { Habits } from './habits.js';
import { Instinct } from './instinct.js';
import { Planner } from './planner.js';
import { WEIGHTS, type Weights } from './tendencies.js';

const PAYOFFS = { win: 1, tie: 0, lose: -1 };
/** Unless its favourite's odds are this far above even, it says that it is guessing. */
const MIN_EDGE = 0.1;

/** The benchmark gives weights that were fitted without the people whom it then measures. */
export function startLearning<M extends string>(rules: Rules<M>, weights: Weights): Opponent<M> {
  const ring = cyclicOrder(rules);
  const instinct = new Instinct(rules, ring, weights);
  const planner = new Planner(
    ring.map((mine) => ring.map((theirs) => PAYOFFS[outcomeOf(rules, mine, theirs)])),
    instinct,
  );
  const habits = new Habits(rules);

  function explain(favourite: number): Reason<M> {
    const habit = habits.pointingTo(ring[favourite]!);
    if (habit) return habit;
    // Once the experts have the larger say, it goes by this person, and not by people in general.
    const hunch = instinct
      .hunchesFor(favourite)
      .find((each) => ('count' in each ? each.count > each.total / 2 : planner.trustsInstinct));
    return hunch ? { kind: 'pattern', hunch: Object.freeze(hunch) } : { kind: 'pattern' };
  }

  function forecast(): Forecast<M> {
    const { odds } = planner;
    const highest = Math.max(...odds);
    const reason: Reason<M> =
      planner.guarded || highest < 1 / ring.length + MIN_EDGE
        ? { kind: 'guess' }
        : explain(odds.indexOf(highest));
    const byMove = rules.moves.map((move) => [move, odds[ring.indexOf(move)]]);
    return { odds: Object.fromEntries(byMove), reason };
  }

  return {
    choose(random) {
      let draw = random();
      // Rounding can leave the chances a hair short of 1; -1 then means the last move.
      const index = planner.plan.findIndex((chance) => (draw -= chance) < 0);
      return { move: ring.at(index)!, forecast: forecast() };
    },
    observe(own, other) {
      planner.learn(ring.indexOf(own), ring.indexOf(other));
      habits.learn(own, other);
    },
  };
}

/** Learns the person's habits, under any rules, and gives a `forecast` with each round. */
export const learningStrategy: Strategy = {
  name: 'learning',
  start: (rules) => startLearning(rules, WEIGHTS),
};
