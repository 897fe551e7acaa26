import type { Round } from '../../engine/state.js';
import { outcomeOf, type Outcome, type Rules } from '../../rules.js';
import type { Habit } from '../forecast.js';
import { MIN_COUNT, MIN_SURPRISE } from './habits.js';

/** A longer cycle does not fit in a sentence. */
const MAX_CYCLE = 10;

/** Something plain that the person did. A `Habit` is counted over the game, the rest over the match. */
export type Tell =
  | Habit
  | { kind: 'always'; move: string }
  /** They went round all three `moves`, to the end of the match or else `until` that round. */
  | { kind: 'turn'; moves: string[]; until?: number }
  /** They played a move exactly twice before every switch. */
  | { kind: 'twice' }
  /** They played `moves` over and over, at least twice through. */
  | { kind: 'cycle'; moves: string[] }
  /** They repeated their move after each of `wins` wins, and switched after each of `losses` losses. */
  | { kind: 'stay-shift'; wins: number; losses: number };

/** How the computer read the person in one match. */
export interface Reading {
  /** The rounds in which they played the move that it expected. */
  expected: Round[];
  /** Whether those are more than naming moves at random would get, on average. */
  beatChance: boolean;
  tell?: Tell;
}

/** The one move that the computer thought likeliest. A guess expects nothing, even if it is lucky. */
export function expectedMove({ forecast }: Pick<Round, 'forecast'>): string | undefined {
  if (!forecast || forecast.reason.kind === 'guess') return undefined;
  const highest = Math.max(...Object.values(forecast.odds));
  const likeliest = Object.keys(forecast.odds).filter((move) => forecast.odds[move] === highest);
  return likeliest.length === 1 ? likeliest[0] : undefined;
}

const outcomeIn = ({ winner }: Round): Outcome =>
  winner === 'player1' ? 'win' : winner ? 'lose' : 'tie';

function findTurn(moves: string[]): Tell | undefined {
  const stop = moves.findIndex((move, i) => move === moves[i - 1] || move === moves[i - 2]);
  const turn = { kind: 'turn', moves: moves.slice(0, 3) } as const;
  if (stop < 0) return turn;
  // A turn that broke off counts if it came full circle, and filled most of the match.
  return stop > 3 && stop > moves.length / 2 ? { ...turn, until: stop } : undefined;
}

function findTwice(moves: string[]): Tell | undefined {
  const holds = moves.every((move, i) => (move === moves[i - 1]) === (i % 2 === 1));
  return holds ? { kind: 'twice' } : undefined;
}

function findCycle(moves: string[]): Tell | undefined {
  for (let length = 2; length <= Math.min(MAX_CYCLE, moves.length / 2); length++) {
    if (moves.every((move, i) => move === moves[i % length]))
      return { kind: 'cycle', moves: moves.slice(0, length) };
  }
  return undefined;
}

function findStayShift(rounds: readonly Round[]): Tell | undefined {
  const counts = { win: 0, lose: 0, tie: 0 };
  for (const [i, { moves }] of rounds.slice(1).entries()) {
    const last = rounds[i]!;
    const outcome = outcomeIn(last);
    if (outcome === (moves.player1 === last.moves.player1 ? 'lose' : 'win')) return undefined;
    counts[outcome]++;
  }
  const { win: wins, lose: losses } = counts;
  return wins + losses > 1 ? { kind: 'stay-shift', wins, losses } : undefined;
}

/** A rule that the person's moves followed without fail, whether or not the computer noticed. */
function findRule(rules: Rules, rounds: readonly Round[]): Tell | undefined {
  const moves = rounds.map((round) => round.moves.player1);
  if (moves.length > 1 && new Set(moves).size === 1) return { kind: 'always', move: moves[0]! };
  if (moves.length < 3) return undefined;
  const turn = rules.moves.length === 3 ? findTurn(moves) : undefined;
  return turn ?? findTwice(moves) ?? findCycle(moves) ?? findStayShift(rounds);
}

/** Whether a habit applies to the round that follows `last`. */
function isCued(habit: Habit, last: Round | undefined): boolean {
  if (habit.kind === 'favourite') return true;
  if (!last) return false;
  if (habit.kind === 'after-outcome') return habit.outcome === outcomeIn(last);
  return habit.previous === last.moves[habit.kind === 'after-move' ? 'player1' : 'player2'];
}

function isKept(rules: Rules, habit: Habit, move: string, last: Round | undefined): boolean {
  if (!last || habit.kind !== 'after-outcome') return move === habit.move;
  const previous = last.moves.player1;
  if (habit.change === 'repeat') return move === previous;
  return outcomeOf(rules, move, previous) === (habit.change === 'up' ? 'win' : 'lose');
}

/** A forecast's counts stop short of its own round. These go on to the last. */
function recount(rules: Rules, habit: Habit, rounds: readonly Round[]): Habit {
  let [count, total] = [0, 0];
  rounds.forEach(({ moves }, i) => {
    if (!isCued(habit, rounds[i - 1])) return;
    total++;
    if (isKept(rules, habit, moves.player1, rounds[i - 1])) count++;
  });
  return { ...habit, count, total };
}

/** Of the habits that led the computer to a move, the one furthest above chance, if any still holds. */
function findHabit(rules: Rules, expected: Round[], allRounds: readonly Round[]): Tell | undefined {
  const named = new Map<string, Habit>();
  for (const { forecast } of expected) {
    const reason = forecast?.reason;
    if (reason && 'count' in reason)
      named.set(JSON.stringify({ ...reason, count: 0, total: 0 }), reason);
  }
  const chance = 1 / rules.moves.length;
  const surprise = ({ count, total }: Habit): number =>
    (count - total * chance) / Math.sqrt(total * chance * (1 - chance));
  return [...named.values()]
    .map((habit) => recount(rules, habit, allRounds))
    .filter((habit) => habit.count >= MIN_COUNT && surprise(habit) > MIN_SURPRISE)
    .sort((a, b) => surprise(b) - surprise(a))[0];
}

/** Reads a match. `allRounds` is the whole game, which ends with the match's `rounds`. */
export function readMatch(
  rules: Rules,
  rounds: readonly Round[],
  allRounds: readonly Round[],
): Reading {
  const expected = rounds.filter((round) => expectedMove(round) === round.moves.player1);
  const beatChance = expected.length * rules.moves.length > rounds.length;
  const tell =
    findRule(rules, rounds) ?? (beatChance ? findHabit(rules, expected, allRounds) : undefined);
  return { expected, beatChance, tell };
}
