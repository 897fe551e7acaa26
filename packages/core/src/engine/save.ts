import { isRecord, RoshamboError, show } from '../error.js';
import { Ledger } from './ledger.js';
import { defeats, type Rules } from '../rules.js';
import type { Forecast } from '../strategies/forecast.js';

/** A game as plain data: the rules and the moves, from which all else follows. */
export interface SavedGame {
  /** The version of this format. */
  format: 1;
  /** The rules that it was played by. */
  rules: Rules;
  /** Each match, oldest first. The last is the present one. */
  matches: [bestOf: number | null, rounds: number][];
  /** Every round's two moves, as positions in `rules.moves`, in digits of equal width. */
  rounds: string;
}

const MAX_ROUNDS = 1_000_000;
const MAX_TEXT_LENGTH = 16_000_000;

const digitsPerMove = ({ moves }: Rules): number => `${moves.length - 1}`.length;

function check(condition: unknown, cause: string): asserts condition {
  if (!condition) throw new Error(cause);
}

export function writeSave<M extends string>(rules: Rules<M>, ledger: Ledger<M>): SavedGame {
  const width = digitsPerMove(rules);
  const codes = new Map(rules.moves.map((move, index) => [move, `${index}`.padStart(width, '0')]));
  let rounds = '';
  for (const { moves } of ledger.rounds)
    rounds += `${codes.get(moves.player1)}${codes.get(moves.player2)}`;
  const matches = [...ledger.past, ledger.current];
  return {
    format: 1,
    rules,
    matches: matches.map(({ bestOf, played }) => [bestOf, played]),
    rounds,
  };
}

/** Plays a save's rounds into a new ledger. `onRound` sees each first, and may add a forecast. */
export function replaySave<M extends string>(
  rules: Rules<M>,
  save: SavedGame,
  onRound?: (player1: M, player2: M, index: number) => Forecast<M> | undefined,
): Ledger<M> {
  const ledger = new Ledger<M>(null);
  const width = digitsPerMove(rules);
  let position = 0;
  const nextMove = (): M | undefined =>
    save.rules.moves[+save.rounds.slice(position, (position += width))] as M;

  for (const [bestOf, played] of save.matches) {
    ledger.startMatch(bestOf);
    while (ledger.current.played < played) {
      const index = ledger.rounds.length;
      const [player1, player2] = [nextMove(), nextMove()];
      if (!player1 || !player2) throw new Error(`Round ${index + 1} has an unknown move.`);
      if (ledger.winner) throw new Error(`Round ${index + 1} comes after its match has ended.`);
      ledger.addRound(rules, player1, player2, onRound?.(player1, player2, index));
    }
  }
  return ledger;
}

function parse(text: string): unknown {
  check(text.length <= MAX_TEXT_LENGTH, 'It is over 16 MB.');
  try {
    // trim() drops a byte-order mark too.
    return JSON.parse(text.trim());
  } catch {
    throw new Error('It is cut short, or not JSON.');
  }
}

/** The same moves and winners. Their order and the verbs may differ. */
function sameRules({ moves, beats }: Rules, saved: Rules | undefined): boolean {
  return (
    Array.isArray(saved?.moves) &&
    isRecord(saved.beats) &&
    saved.moves.length === moves.length &&
    moves.every(
      (move) =>
        saved.moves.includes(move) &&
        moves.every((other) => defeats(saved.beats, move, other) === defeats(beats, move, other)),
    )
  );
}

/** Checks all of a save, given as an object or as text. Throws `invalid-save` with the cause. */
export function readSave(rules: Rules, input: unknown): SavedGame {
  try {
    const save = (typeof input === 'string' ? parse(input) : input) as SavedGame;
    check(isRecord(save), 'It is not an object.');
    const { format, matches, rounds } = save;
    check(format === 1, `Its format is ${show(format)}, ${format > 1 ? 'newer than' : 'not'} 1.`);
    check(sameRules(rules, save.rules), 'It has other rules, or none.');
    check(typeof rounds === 'string' && !/\D/.test(rounds), 'Its rounds are not digits.');
    check(Array.isArray(matches) && matches.length, 'It has no list of matches.');
    let unclaimed = rounds.length / (2 * digitsPerMove(rules));
    check(unclaimed <= MAX_ROUNDS, 'It has over 1,000,000 rounds.');
    for (const match of matches) {
      check(
        Array.isArray(match) && Number.isInteger(match[1]) && match[1] >= 0,
        'A match is not [bestOf, rounds].',
      );
      unclaimed -= match[1];
    }
    check(!unclaimed, 'Its matches and rounds do not add up.');
    replaySave(rules, save);
    return save;
  } catch (error) {
    throw new RoshamboError(
      'invalid-save',
      `This save cannot be loaded. ${(error as Error).message}`,
    );
  }
}
