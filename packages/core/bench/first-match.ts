import { classic, type ClassicMove, type Forecast } from '@roshambo/core/vanilla';
import { startLearning } from '../src/strategies/learning/learning.js';
import { payoff } from './bots.js';
import { fit } from './fit.js';
import type { RecordedRound } from './recordings.js';
import { atLeast, atMost, heading, mean, report } from './report.js';

const FOLDS = 5;

export interface Foreseen {
  person: string;
  forecast: Forecast;
}

/** The gap between the favourite's odds and its hit rate, over ten bins weighted by their rounds. */
export function calibrationError(rounds: Foreseen[]): number {
  const gaps = Array<number>(10).fill(0);
  for (const { person, forecast } of rounds) {
    const [favourite, odds] = Object.entries(forecast.odds).reduce((a, b) => (b[1] > a[1] ? b : a));
    gaps[Math.min(9, Math.floor(odds * 10))]! += odds - Number(favourite === person);
  }
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / rounds.length;
}

/** What the best reply to the forecast nets. Replies that are equally good share the round. */
function netOfBestReply({ person, forecast: { odds } }: Foreseen): number {
  const values = classic.moves.map((reply) =>
    mean(classic.moves.map((move) => odds[move]! * payoff(classic, reply, move))),
  );
  const best = classic.moves.filter((_, index) => values[index]! > Math.max(...values) - 1e-9);
  return mean(best.map((reply) => payoff(classic, reply, person)));
}

/** Each game's forecasts, from weights that were fitted on the games of the other folds. */
function crossValidate(games: RecordedRound[][]): Foreseen[][] {
  const weights = Array.from({ length: FOLDS }, (_, fold) =>
    fit(games.filter((_, index) => index % FOLDS !== fold)),
  );
  return games.map((game, index) => {
    const opponent = startLearning(classic, weights[index % FOLDS]!);
    return game.slice(0, 30).map(([person, bot]) => {
      const { forecast } = opponent.choose(() => 0);
      opponent.observe(bot, person);
      return { person, forecast: forecast! };
    });
  });
}

/** Checks each "people tend to" that the opponent says: how often they do, where they could. */
function reportClaims(games: RecordedRound[][]): void {
  const stepOf = (from: ClassicMove, to: ClassicMove): number => payoff(classic, to, from);
  const [repeats, turns, counters]: [number[], number[], number[]] = [[], [], []];
  for (const game of games) {
    game.slice(2, 30).forEach(([move], index) => {
      const [[first, botFirst], [second, botSecond]] = [game[index]!, game[index + 1]!];
      const steps = first === second ? repeats : turns;
      steps.push(Number(stepOf(first, second) === stepOf(second, move)));
      if (botFirst === botSecond) counters.push(Number(stepOf(botSecond, move) === 1));
    });
  }
  heading('What people tend to do in their first 30 rounds, in % (chance is 33)');
  report('after a repeat, repeat again', 100 * mean(repeats), 0, atLeast(36));
  report('after a turn, turn the same way', 100 * mean(turns), 0, atLeast(36));
  report('after the bot repeats, play what beats that', 100 * mean(counters), 0, atLeast(36));
}

export function benchFirstMatch(games: RecordedRound[][]): void {
  const forecasts = crossValidate(games);
  const first = (length: number): Foreseen[] => forecasts.flatMap((game) => game.slice(0, length));
  heading(`The first match (${games.length} games, cross-validated in ${FOLDS} folds)`);
  for (const [length, guard] of [
    [6, 19],
    [30, 27],
  ] as const) {
    const net = 100 * mean(first(length).map(netOfBestReply));
    report(`net wins per 100 of the best reply, first ${length}`, net, 1, atLeast(guard));
  }
  const reasons = first(10).map(({ forecast }) => forecast.reason);
  const reads = reasons.filter(({ kind }) => kind !== 'guess');
  const unexplained = mean(reads.map((reason) => Number(!('count' in reason || reason.hunch))));
  report(
    'first 10: forecasts that are not guesses, in %',
    (100 * reads.length) / reasons.length,
    0,
  );
  report('of those, with no habit or hunch, in %', 100 * unexplained, 1, atMost(15));
  report(
    'first 10: odds against hit rate, in points',
    100 * calibrationError(first(10)),
    1,
    atMost(5),
  );
  reportClaims(games);
}
