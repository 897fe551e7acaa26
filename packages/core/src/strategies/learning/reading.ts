import type { Round } from '../../engine/state.js';
import type { Rules } from '../../rules.js';
import type { Habit } from '../forecast.js';
import { cuesFor, strongest } from './habits.js';

/** A reading is about this many of the game's last rounds. */
const RECENT_ROUNDS = 30;
/** A longer cycle does not fit in a sentence. */
const MAX_CYCLE = 10;

/** Something plain that the person did. */
export type Tell =
  | Habit
  /** They played each move exactly twice, and then switched. */
  | { kind: 'twice' }
  /** They went round and round `moves`, which may be just one. */
  | { kind: 'cycle'; moves: string[] };

/** How the computer has read the person. All of it is about the same rounds. */
export interface Reading {
  /** The game's last rounds, oldest first. */
  rounds: readonly Round[];
  /** In how many of them it expected a move. */
  calls: number;
  /** In how many that move came. */
  right: number;
  tell?: Tell;
  /** Whether the last was a right call. */
  hasCaughtOn: boolean;
}

/** The one move that the computer thought likeliest. A guess expects nothing, even if it is lucky. */
export function expectedMove({ forecast }: Pick<Round, 'forecast'>): string | undefined {
  if (!forecast || forecast.reason.kind === 'guess') return undefined;
  const highest = Math.max(...Object.values(forecast.odds));
  const likeliest = Object.keys(forecast.odds).filter((move) => forecast.odds[move] === highest);
  return likeliest.length === 1 ? likeliest[0] : undefined;
}

/** A rule that the person kept without fail in the `last` of these rounds. */
function findRule(rules: Rules, rounds: readonly Round[], last: number): Tell | undefined {
  const all = rounds.map((round) => round.moves.player1);
  const moves = all.slice(-last);
  const start = all.length - moves.length;
  const keepsPairs = (move: string, i: number): boolean =>
    i < start || (move === all[i - 1]) === (all[i - 1] !== all[i - 2]);
  if (moves.length > 2 && all.every(keepsPairs)) return { kind: 'twice' };

  for (let length = 1; length <= MAX_CYCLE; length++) {
    // Begun where the first round would begin it, so that the words stay as `start` moves on.
    const cycle = moves.slice(0, length).map((_, i, lap) => lap.at((i - start) % length)!);
    // It must come round twice, unless it is every move in turn.
    const isTurn = length > 2 && length === rules.moves.length && new Set(cycle).size === length;
    const holds = moves.every((move, i) => move === moves[i % length]);
    if (holds && (isTurn || moves.length >= 2 * length)) return { kind: 'cycle', moves: cycle };
  }
  return undefined;
}

/** What the person did more than half of the time, in each situation. */
function habitsIn(rules: Rules, rounds: readonly Round[]): Habit[] {
  const cases = rounds.flatMap(({ moves: { player1: move } }, i) =>
    cuesFor(rules, rounds[i - 1]?.moves, move).map(([cue, situation, answer]) => ({
      cue,
      situation,
      answer,
      move,
    })),
  );
  return cases.flatMap(({ cue, situation, answer, move }) => {
    const alike = cases.filter((each) => each.situation === situation);
    const count = alike.filter((each) => answer && each.answer === answer).length;
    return count > alike.length / 2 ? { ...cue, move, count, total: alike.length } : [];
  });
}

const isRightCall = (round: Round): boolean => expectedMove(round) === round.moves.player1;

/** Reads the person from the last rounds of a game. */
export function readPlayer(rules: Rules, allRounds: readonly Round[]): Reading {
  const rounds = allRounds.slice(-RECENT_ROUNDS);
  return {
    rounds,
    calls: rounds.filter(expectedMove).length,
    right: rounds.filter(isRightCall).length,
    tell: findRule(rules, allRounds, rounds.length) ?? strongest(rules, habitsIn(rules, rounds)),
    hasCaughtOn: rounds.slice(-1).some(isRightCall),
  };
}
