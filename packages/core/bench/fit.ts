// Fits the learning opponent's tendencies to recorded people: npm run bench -- --only=fit <folder>
import { classic } from '../src/rules.js';
import { cyclicOrder } from '../src/strategies/learning/cyclic-order.js';
import { FIRST_ROUNDS, Instinct } from '../src/strategies/learning/instinct.js';
import { softmax, sum } from '../src/strategies/learning/numbers.js';
import { TENDENCIES, WEIGHTS, type Weights } from '../src/strategies/learning/tendencies.js';
import type { RecordedRound } from './recordings.js';
import { heading } from './report.js';

/** Most people play no longer than this, so these rounds count twice. */
const EARLY_ROUNDS = 10;
/** Pulls each weight towards 0, so that a rare tendency cannot be fitted to luck. */
const SHRINKAGE = 2;
const STEPS = 60;
const STEP_SIZE = 0.3;

/** One round: each tendency's evidence for each move, and the move that came. */
interface Choice {
  evidence: number[][];
  chosen: number;
  importance: number;
}

function choicesIn(game: RecordedRound[]): Choice[] {
  const ring = cyclicOrder(classic);
  const instinct = new Instinct(classic, ring, WEIGHTS);
  return game.slice(0, FIRST_ROUNDS).map(([person, bot], round) => {
    const byMove = ring.map((_, move) => instinct.evidenceFor(move));
    instinct.learn(ring.indexOf(bot), ring.indexOf(person));
    return {
      evidence: byMove.map((evidence) => TENDENCIES.map((tendency) => evidence[tendency])),
      chosen: ring.indexOf(person),
      importance: round < EARLY_ROUNDS ? 2 : 1,
    };
  });
}

/** A conditional logit. Each step moves every weight by its slope over its curvature. */
export function fit(games: RecordedRound[][]): Weights {
  const choices = games.flatMap(choicesIn);
  let weights = TENDENCIES.map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const slopes = weights.map((weight) => -SHRINKAGE * weight);
    const curvatures = weights.map(() => SHRINKAGE);
    for (const { evidence, chosen, importance } of choices) {
      const odds = softmax(
        evidence.map((row) => sum(row.map((x, i) => x * weights[i]!))),
        1,
      );
      for (const i of weights.keys()) {
        const expected = sum(odds.map((chance, move) => chance * evidence[move]![i]!));
        const spread = sum(
          odds.map((chance, move) => chance * (evidence[move]![i]! - expected) ** 2),
        );
        slopes[i]! += importance * (evidence[chosen]![i]! - expected);
        curvatures[i]! += importance * spread;
      }
    }
    weights = weights.map((weight, i) => weight + (STEP_SIZE * slopes[i]!) / curvatures[i]!);
  }
  const rounded = TENDENCIES.map((tendency, i) => [tendency, Number(weights[i]!.toFixed(2))]);
  return Object.fromEntries(rounded);
}

export function printFit(games: RecordedRound[][]): void {
  heading('Weights for strategies/learning/tendencies.ts');
  console.log(fit(games));
}
