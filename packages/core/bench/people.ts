// The folder holds adaptive-bots.tsv and fixed-bots.tsv. A line is one game: the person's moves as a
// run of R, P and S, a tab, and the moves of the bot that they faced. Each game is replayed under five
// seeds. A fresh opponent is scored on its own move, then shown the recorded bot's as its own.
// "Odds against hit rate" is the gap between the favourite's stated odds and how often it came, over
// ten bins weighted by their rounds.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../src/engine/seeded-random.js';
import { classic, learningStrategy } from '@roshambo/core/vanilla';
import { payoff } from './bots.js';
import { benchFirstMatch, calibrationError, type Foreseen } from './first-match.js';
import { parseRecordings, type RecordedRound } from './recordings.js';
import { atLeast, atMost, heading, mean, report } from './report.js';

const SEEDS = 5;
const GUARDS = {
  'adaptive-bots.tsv': { all: 31, first30: 16 },
  'fixed-bots.tsv': { all: 54, first30: 26 },
};

interface Replayed extends Foreseen {
  net: number;
}

/** The opponent is scored on its own move, but shown the recorded bot's: the person reacted to that. */
function replay(game: RecordedRound[], seed: number): Replayed[] {
  const opponent = learningStrategy.start(classic);
  const random = seededRandom(seed, 0);
  return game.map(([person, bot]) => {
    const { move, forecast } = opponent.choose(random);
    opponent.observe(bot, person);
    return { person, net: payoff(classic, move, person), forecast: forecast! };
  });
}

function readFile(folder: string, file: string): RecordedRound[][] {
  const path = join(folder, file);
  return parseRecordings(readFileSync(path, 'utf8'), path);
}

/** The games of both files. */
export const readPeople = (folder: string): RecordedRound[][] =>
  Object.keys(GUARDS).flatMap((file) => readFile(folder, file));

export function benchPeople(folder: string): void {
  benchFirstMatch(readPeople(folder));
  for (const [file, guard] of Object.entries(GUARDS)) {
    const games = readFile(folder, file);
    const replays = games.flatMap((game, index) =>
      Array.from({ length: SEEDS }, (_, seed) => replay(game, index * SEEDS + seed)),
    );
    const first = (length: number): Replayed[] =>
      replays.flatMap((rounds) => rounds.slice(0, length));
    const per100 = (rounds: Replayed[]): number => 100 * mean(rounds.map(({ net }) => net));
    const all = replays.flat();

    heading(`Recorded people, ${file} (${games.length} games, ${SEEDS} seeds)`);
    report('net wins per 100 rounds, first 10', per100(first(10)), 1);
    report('net wins per 100 rounds, first 30', per100(first(30)), 1, atLeast(guard.first30));
    report('net wins per 100 rounds, all', per100(all), 1, atLeast(guard.all));
    report('odds against hit rate, first 30, in points', 100 * calibrationError(first(30)), 1);
    report('odds against hit rate, all, in points', 100 * calibrationError(all), 1, atMost(5));
    report(
      'rounds explained by a habit, in %',
      100 * mean(all.map(({ forecast }) => Number('count' in forecast.reason))),
      0,
    );
  }
}
