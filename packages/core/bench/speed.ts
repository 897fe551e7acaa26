import { seededRandom } from '../src/engine/seeded-random.js';
import { storedGame } from '../src/storage/stored-game.js';
import { randomMove } from '../src/strategies/random.js';
import {
  classic,
  judge,
  learningStrategy,
  Match,
  randomStrategy,
  type Strategy,
} from '@roshambo/core/vanilla';
import { atMost, heading, percentile, report } from './report.js';

const RUNS = 5;
const SHORT = 10_000;
const LONG = 100_000;

const random = seededRandom(1, 0);
const picks = Array.from({ length: LONG }, () => randomMove(classic, random));

/** The median of five runs, in milliseconds. */
function time(run: () => unknown): number {
  const times = Array.from({ length: RUNS }, () => {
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

function megabytesHeld(strategy: Strategy, save: string): number {
  const used = (): number => {
    if (!globalThis.gc) throw new Error('Run Node with --expose-gc.');
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const match = newMatch(strategy);
  match.load(save);
  const loaded = used();
  match.reset();
  return (loaded - used()) / 1e6;
}

/** What it takes to turn a game into bytes to store, each time after a new round. */
function timeSave(strategy: Strategy, save: string): number {
  const match = newMatch(strategy);
  match.load(save);
  const times = picks.slice(0, RUNS).map((pick) => {
    match.pick('player1', pick);
    const start = performance.now();
    // V8 may hold a string in pieces until it is read, and a storage reads all of it.
    Buffer.from(JSON.stringify(match));
    return performance.now() - start;
  });
  return percentile(times, 0.5);
}

/** What a tab takes to catch up with one round that another tab has stored. */
function timeCatchUp(other: Match): number {
  let stored = JSON.stringify(other);
  const storage = { getItem: () => stored, setItem() {} };
  const game = storedGame(newMatch(learningStrategy), { key: 'game', storage });
  game.read();
  const texts = picks.slice(0, RUNS).map((pick) => {
    other.pick('player1', pick);
    return JSON.stringify(other);
  });
  return time(() => {
    stored = texts.shift()!;
    game.read();
  });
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
    report(`${strategy.name}: cost of a round, 100,000 over 10,000`, long! / short!, 2, atMost(2));
  }

  heading('Saves (median of 5 runs)');
  for (const strategy of [randomStrategy, learningStrategy]) {
    for (const length of [SHORT, LONG]) {
      const match = play(strategy, length);
      const text = JSON.stringify(match);
      const name = `${strategy.name}, ${length.toLocaleString('en')} rounds`;
      report(`${name}: size in kB`, text.length / 1000, 1);
      report(`${name}: save in ms`, timeSave(strategy, text), 2);
      const loading = time(() => newMatch(strategy).load(text));
      report(`${name}: load in ms`, loading, 1);
      if (strategy === learningStrategy && length === SHORT) {
        report(`${name}: catch up, over load`, timeCatchUp(match) / loading, 3, atMost(0.1));
      }
      report(`${name}: memory once loaded, in MB`, megabytesHeld(strategy, text), 1);
    }
  }
}
