import { isRecord, RoshamboError, show } from '../error.js';
import { countRounds, readRound } from './digits.js';
import { Ledger } from './ledger.js';
import { sameRules, type Rules } from '../rules.js';
import type { Forecast } from '../strategies/forecast.js';

/** A game as plain data: the rules and the moves, from which all else follows. */
export interface SavedGame {
  /** The version of this format. */
  format: 1;
  /** The rules that it was played by. */
  rules: Rules;
  /** Each match, oldest first. The last is the present one. */
  matches: [bestOf: number | null, rounds: number][];
  /**
   * Every round's two moves, the first player's first, as positions in `rules.moves`. A position takes
   * one digit for up to 10 moves, two for up to 100, and three for 101. So with classic rules, "0211"
   * is rock against scissors, and then paper against paper.
   */
  rounds: string;
  /** In a stored game, the name of the computer's strategy, or null for a person. */
  opponent?: string | null;
}

const MAX_ROUNDS = 1_000_000;
const MAX_TEXT_LENGTH = 16_000_000;

function check(condition: unknown, cause: string): asserts condition {
  if (!condition) throw new Error(cause);
}

export function writeSave({ rules, past, current, digits }: Ledger<string>): SavedGame {
  return {
    format: 1,
    rules,
    matches: [...past, current].map(({ bestOf, played }) => [bestOf, played]),
    rounds: digits,
  };
}

/** Whether `later` is the game `earlier`, perhaps with more rounds. Both must list the moves in one order. */
export function continues(later: SavedGame, earlier: SavedGame): boolean {
  return (
    later.rounds.startsWith(earlier.rounds) &&
    earlier.matches.every(([bestOf, played], index) => {
      const match = later.matches[index];
      const isLast = index === earlier.matches.length - 1;
      if (!match) return false;
      // A match with no round yet may still change its `bestOf`.
      if (played === 0) return true;
      const [laterBestOf, laterPlayed] = match;
      return laterBestOf === bestOf && (isLast || laterPlayed === played);
    })
  );
}

/**
 * Brings `ledger` up to date with `save`, which must continue it. `onRound` is called before each
 * missing round is added, and may return that round's forecast.
 */
export function replaySave<M extends string>(
  save: SavedGame,
  ledger: Ledger<M>,
  onRound?: (player1: M, player2: M, index: number) => Forecast<M> | undefined,
): Ledger<M> {
  const remaining = save.matches.slice(ledger.past.length);
  for (const [position, [bestOf, played]] of remaining.entries()) {
    const isUnderWay = position === 0 && ledger.current.played > 0;
    if (!isUnderWay) ledger.startMatch(bestOf);
    while (ledger.current.played < played) {
      const index = ledger.rounds.length;
      const [player1, player2] = readRound(save.rules as Rules<M>, save.rounds, index);
      if (ledger.winner) throw new Error(`Round ${index + 1} comes after its match has ended.`);
      ledger.addRound(player1, player2, onRound?.(player1, player2, index));
    }
  }
  return ledger;
}

/** Counts a save's rounds, and throws if there are too many. */
function checkRounds({ rules, rounds }: SavedGame): number {
  const count = countRounds(rules, rounds);
  check(count <= MAX_ROUNDS, 'The game has over 1,000,000 rounds.');
  return count;
}

/** A save as text. Throws if it is too long to be loaded again. */
export function loadableText(save: SavedGame): string {
  checkRounds(save);
  return JSON.stringify(save);
}

function parse(text: string): unknown {
  check(text.length <= MAX_TEXT_LENGTH, 'The game is over 16 MB.');
  try {
    // trim() drops a byte-order mark too.
    return JSON.parse(text.trim());
  } catch {
    throw new Error('It is cut short, or not JSON.');
  }
}

/**
 * Checks all of a save, given as an object or as text, and returns it with the moves in the order
 * of `rules`. Throws `invalid-save` with the cause.
 */
export function readSave(rules: Rules, input: unknown): SavedGame {
  try {
    const save = (typeof input === 'string' ? parse(input) : input) as SavedGame;
    check(isRecord(save), 'It is not an object.');
    const { format, matches, rounds } = save;
    check(format === 1, `Its format is ${show(format)}, ${format > 1 ? 'newer than' : 'not'} 1.`);
    check(sameRules(rules, save.rules), 'It has other rules, or none.');
    check(typeof rounds === 'string' && !/\D/.test(rounds), 'Its rounds are not digits.');
    check(Array.isArray(matches) && matches.length, 'It has no list of matches.');
    const roundCount = checkRounds(save);
    let roundsInMatches = 0;
    for (const match of matches) {
      check(
        Array.isArray(match) && Number.isInteger(match[1]) && match[1] >= 0,
        'A match is not [bestOf, rounds].',
      );
      roundsInMatches += match[1];
    }
    check(roundsInMatches === roundCount, 'Its matches and rounds do not add up.');
    return { ...writeSave(replaySave(save, new Ledger(rules))), opponent: save.opponent };
  } catch (error) {
    throw new RoshamboError(
      'invalid-save',
      `This save cannot be loaded. ${(error as Error).message}`,
    );
  }
}
