import { isRecord, RoshamboError, show } from './error.js';

/** What beats what. Plain, frozen data, made by `defineRules`. */
export interface Rules<M extends string = string> {
  /** Every move, in the order defined. */
  readonly moves: readonly M[];
  /** The verb for each win: `beats.paper.rock` is "covers". */
  readonly beats: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

/** How a round went for one side. */
export type Outcome = 'win' | 'lose' | 'tie';

const MAX_MOVES = 101;

function refuse(cause: string): never {
  throw new RoshamboError('invalid-rules', `Invalid rules: ${cause}.`);
}

/** Own keys only, so that a move may be named "constructor". */
export function defeats(beats: Rules['beats'], move: string, other: string): boolean {
  return Object.hasOwn(beats[move] ?? {}, other);
}

/** The built-in rules call this directly, so that only an app with its own rules bundles the checks. */
function freezeRules<M extends string>(table: Record<M, Record<string, string>>): Rules<M> {
  const moves = Object.keys(table) as M[];
  const beats = Object.fromEntries(moves.map((move) => [move, Object.freeze({ ...table[move] })]));
  return Object.freeze({ moves: Object.freeze(moves), beats: Object.freeze(beats) });
}

/**
 * Makes rules from a table of each move, the moves that it beats, and the verb for each win.
 * It takes 2 to 101 moves, and every pair needs exactly one winner.
 */
export function defineRules<M extends string>(table: Record<M, Record<string, string>>): Rules<M> {
  const moves = Object.keys(isRecord(table) ? table : {}) as M[];
  if (moves.length < 2 || moves.length > MAX_MOVES) {
    refuse(`give 2 to ${MAX_MOVES} moves, not ${moves.length}`);
  }
  moves.forEach((move, index) => {
    if (!move || move !== move.trim()) refuse(`${show(move)} is blank or has spaces around it`);
    if (!isRecord(table[move])) refuse(`${show(move)} needs an object of the moves it beats`);
    for (const [loser, verb] of Object.entries(table[move])) {
      if (loser === move) refuse(`${show(move)} beats itself`);
      if (!Object.hasOwn(table, loser)) refuse(`${show(move)} beats unknown move ${show(loser)}`);
      if (typeof verb !== 'string') refuse(`${show(move)} needs a verb for ${show(loser)}`);
    }
    for (const earlier of moves.slice(0, index)) {
      const pair = `${show(earlier)} and ${show(move)}`;
      if (earlier.toLowerCase() === move.toLowerCase()) refuse(`${pair} differ only by case`);
      const wins = defeats(table, move, earlier);
      if (wins === defeats(table, earlier, move)) {
        refuse(`${pair} ${wins ? 'beat each other' : 'need a winner'}`);
      }
    }
  });
  return freezeRules(table);
}

/** Reads a move, whatever its case and the spaces around it. Throws `invalid-move` otherwise. */
export function parseMove<M extends string>({ moves }: Rules<M>, input: unknown): M {
  if (moves.includes(input as M)) return input as M;
  const wanted = typeof input === 'string' && input.trim().toLowerCase();
  const move = moves.find((candidate) => candidate.toLowerCase() === wanted);
  if (move) return move;
  const choices = `${moves.slice(0, -1).join(', ')} or ${moves.at(-1)}`;
  throw new RoshamboError(
    'invalid-move',
    `Sorry, ${show(input)} is not a valid move. Choose ${choices}.`,
  );
}

/** `judge`, for moves that have already been read. */
export function outcomeOf({ beats }: Rules, move: string, other: string): Outcome {
  if (move === other) return 'tie';
  return defeats(beats, move, other) ? 'win' : 'lose';
}

/** The outcome for the first move. */
export function judge<M extends string>(
  rules: Rules<M>,
  move: NoInfer<M>,
  other: NoInfer<M>,
): Outcome {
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
