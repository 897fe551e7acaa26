import { seededRandom } from '../src/seeded-random.js';
import { randomMove } from '../src/strategies/random.js';
import {
  classic,
  judge,
  learningStrategy,
  Match,
  randomStrategy,
  type Strategy,
} from '../src/vanilla.js';
import { atMost, heading, percentile, report } from './report.js';

const SHORT = 10_000;
const LONG = 100_000;

const random = seededRandom(1, 0);
const picks = Array.from({ length: LONG }, () => randomMove(classic, random));

/** The median of five runs, in milliseconds. */
function time(run: () => unknown): number {
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    run();
    return performance.now() - start;
  });
  return percentile(times, 0.5);
}

const newMatch = (strategy: Strategy): Match => new Match({ seed: 1, player2: { strategy } });

/** An endless game of `length` rounds, against random picks. */
export function play(strategy: Strategy, length: number): Match {
  const match = newMatch(strategy);
  for (let round = 0; round < length; round++) {
    match.pick('player1', picks[round]!);
    match.getState();
  }
  return match;
}

export function benchSpeed(): void {
  heading('Speed of pick plus getState (median of 5 runs)');
  const bare = time(() =>
    picks.filter((pick) => judge(classic, pick, randomMove(classic, random)) === 'win'),
  );
  report('a bare loop over judge: rounds a second', (1000 * LONG) / bare, 0);
  for (const strategy of [randomStrategy, learningStrategy]) {
    const [long, short] = [LONG, SHORT].map(
      (length) => time(() => play(strategy, length)) / length,
    );
    report(`${strategy.name}: rounds a second`, 1000 / long!, 0);
    report(
      `${strategy.name}: cost of a round, 100,000 over 10,000`,
      long! / short!,
      2,
      atMost(1.5),
    );
  }
}
