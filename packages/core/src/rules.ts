import { isRecord, RoshamboError, show } from './error.js';

/** What beats what. Plain, frozen data, made by `defineRules`. */
export interface Rules<M extends string = string> {
  /** Every move, in the order defined. */
  readonly moves: readonly M[];
  /** The verb for each win: `beats.paper.rock` is "covers". */
  readonly beats: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** Set if two different moves tie when neither beats the other. */
  readonly undecided?: 'tie';
}

/** How a round went for one side. */
export type Outcome = 'win' | 'lose' | 'tie';

const MAX_MOVES = 101;

function refuse(cause: string): never {
  throw new RoshamboError('invalid-rules', `Invalid rules: ${cause}.`);
}

/** Whether `move` beats `other`. It reads own keys only, so that a move may be named "constructor". */
export function defeats(beats: Rules['beats'], move: string, other: string): boolean {
  return Object.hasOwn(beats[move] ?? {}, other);
}

/** Turns a table into rules, without checking it. */
function freezeRules<M extends string>(table: Record<M, Record<string, string>>): Rules<M> {
  const moves = Object.keys(table) as M[];
  const beats = Object.fromEntries(moves.map((move) => [move, Object.freeze({ ...table[move] })]));
  return Object.freeze({ moves: Object.freeze(moves), beats: Object.freeze(beats) });
}

/** Throws `invalid-rules` unless every pair has one outcome. Rules may also be made by hand, or loaded. */
export function checkRules({ moves, beats, undecided }: Rules): void {
  if (!Array.isArray(moves) || !beats) refuse('make them with defineRules');
  moves.forEach((move, index) => {
    for (const loser of Object.keys(beats[move] ?? {})) {
      if (loser === move) refuse(`${show(move)} beats itself`);
      if (!moves.includes(loser)) refuse(`${show(move)} beats unknown move ${show(loser)}`);
    }
    for (const earlier of moves.slice(0, index)) {
      const wins = defeats(beats, move, earlier);
      if (wins !== defeats(beats, earlier, move) || (!wins && undecided === 'tie')) continue;
      refuse(`${show(earlier)} and ${show(move)} ${wins ? 'beat each other' : 'need a winner'}`);
    }
  });
}

/**
 * Makes rules from a table of each move, the moves that it beats, and the verb for each win.
 * It takes 2 to 101 moves. Every pair needs exactly one winner, unless `undecided` is "tie".
 */
export function defineRules<M extends string>(
  table: Record<M, Record<string, string>>,
  { undecided }: Pick<Rules, 'undecided'> = {},
): Rules<M> {
  const moves = Object.keys(isRecord(table) ? table : {}) as M[];
  if (moves.length < 2 || moves.length > MAX_MOVES) {
    refuse(`give 2 to ${MAX_MOVES} moves, not ${moves.length}`);
  }
  if (undecided !== undefined && undecided !== 'tie') {
    refuse(`undecided can only be "tie", not ${show(undecided)}`);
  }
  for (const move of moves) {
    if (!move || move !== move.trim()) refuse(`${show(move)} is blank or has spaces around it`);
    if (!isRecord(table[move])) refuse(`${show(move)} needs an object of the moves it beats`);
    for (const [loser, verb] of Object.entries(table[move])) {
      if (typeof verb !== 'string') refuse(`${show(move)} needs a verb for ${show(loser)}`);
    }
    const first = moves.find((other) => other.toLowerCase() === move.toLowerCase());
    if (first !== move) refuse(`${show(first)} and ${show(move)} differ only by case`);
  }
  const rules = Object.freeze({ ...freezeRules(table), ...(undecided && { undecided }) });
  checkRules(rules);
  return rules;
}

/** The same moves and winners. Their order and the verbs may differ. */
export function sameRules({ moves, beats }: Rules, other: Rules | undefined): boolean {
  return (
    Array.isArray(other?.moves) &&
    isRecord(other.beats) &&
    other.moves.length === moves.length &&
    moves.every(
      (move) =>
        other.moves.includes(move) &&
        moves.every((loser) => defeats(other.beats, move, loser) === defeats(beats, move, loser)),
    )
  );
}

/** Ways to ignore case. Lower case is tried first; upper case also matches ı with I, and ß with SS. */
const CASE_FOLDS = [
  (text: string) => text.toLowerCase(),
  (text: string) => text.toUpperCase().replaceAll('İ', 'I'),
];

/** Reads a move, whatever its case, its Unicode form and the spaces around it. Throws `invalid-move` otherwise. */
export function parseMove<M extends string>({ moves }: Rules<M>, input: unknown): M {
  if (moves.includes(input as M)) return input as M;
  if (typeof input === 'string') {
    for (const fold of CASE_FOLDS) {
      const wanted = fold(input.trim().normalize());
      const move = moves.find((candidate) => fold(candidate.normalize()) === wanted);
      if (move) return move;
    }
  }
  const choices = `${moves.slice(0, -1).join(', ')} or ${moves.at(-1)}`;
  throw new RoshamboError(
    'invalid-move',
    `Sorry, ${show(input)} is not a valid move. Choose ${choices}.`,
  );
}

/** The outcome for `move`. Unlike `judge`, it trusts the rules and both moves to be valid. */
export function outcomeOf({ beats }: Rules, move: string, other: string): Outcome {
  return defeats(beats, move, other) ? 'win' : defeats(beats, other, move) ? 'lose' : 'tie';
}

/** Rules that have passed `checkRules`, which goes through every pair of moves: too slow for each call. */
const checked = new WeakSet<Rules>();

/** The outcome for the first move. */
export function judge<M extends string>(
  rules: Rules<M>,
  move: NoInfer<M>,
  other: NoInfer<M>,
): Outcome {
  if (!checked.has(rules)) checkRules(rules);
  checked.add(rules);
  return outcomeOf(rules, parseMove(rules, move), parseMove(rules, other));
}

/** The moves of the classic game. */
export type ClassicMove = 'rock' | 'paper' | 'scissors';

/** Rock, paper, scissors. */
export const classic: Rules<ClassicMove> = /* @__PURE__ */ freezeRules({
  rock: { scissors: 'crushes' },
  paper: { rock: 'covers' },
  scissors: { paper: 'cuts' },
});

/** Rock, paper, scissors, lizard, Spock. */
export const lizardSpock: Rules<ClassicMove | 'lizard' | 'spock'> = /* @__PURE__ */ freezeRules({
  rock: { scissors: 'crushes', lizard: 'crushes' },
  paper: { rock: 'covers', spock: 'disproves' },
  scissors: { paper: 'cuts', lizard: 'decapitates' },
  lizard: { paper: 'eats', spock: 'poisons' },
  spock: { rock: 'vaporizes', scissors: 'smashes' },
});
