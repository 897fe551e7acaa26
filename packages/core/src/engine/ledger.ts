import { RoshamboError, show } from '../error.js';
import { outcomeOf, type Rules } from '../rules.js';
import { writeRound } from './digits.js';
import type { MatchState, Round, Seat } from './state.js';
import type { Forecast } from '../strategies/forecast.js';

/** A count for each seat. */
export type Score = Readonly<Record<Seat, number>>;

/** One match: its length, and how many rounds it has had. */
interface Entry {
  readonly bestOf: number | null;
  played: number;
}

export const NO_SCORE: Score = { player1: 0, player2: 0 };

/** The round wins that take a match, or null if it has no end. */
export const winsToTake = (bestOf: number | null): number | null => bestOf && (bestOf + 1) / 2;

const WINNERS = { win: 'player1', lose: 'player2', tie: null } as const;

const addOne = (score: Score, seat: Seat): Score => ({ ...score, [seat]: score[seat] + 1 });

const frozenCopy = <M extends string>({ odds, reason }: Forecast<M>): Forecast<M> =>
  Object.freeze({ odds: Object.freeze({ ...odds }), reason: Object.freeze({ ...reason }) });

function newEntry(bestOf: number | null): Entry {
  // Only a positive, odd whole number leaves a remainder of 1.
  if (bestOf === null || (typeof bestOf === 'number' && bestOf % 2 === 1)) {
    return { bestOf, played: 0 };
  }
  const fault = typeof bestOf === 'string' ? 'is text' : 'cannot be played';
  throw new RoshamboError(
    'invalid-best-of',
    `Best of ${show(bestOf)} ${fault}. Use a positive odd number, or null for no end.`,
  );
}

/** The rounds played, match by match, with running totals so that no round costs a recount. */
export class Ledger<M extends string> {
  readonly rules: Rules<M>;
  /** Only ever appended to, so a snapshot can remember a length in place of a copy. */
  readonly rounds: Round<M>[] = [];
  readonly past: Entry[] = [];
  current: Entry;
  /** The same rounds, as a save writes them. */
  digits = '';
  score: Score = NO_SCORE;
  matchesWon: Score = NO_SCORE;
  winner: Seat | null = null;

  constructor(rules: Rules<M>, bestOf: number | null = null) {
    this.rules = rules;
    this.current = newEntry(bestOf);
  }

  get winsNeeded(): number | null {
    return winsToTake(this.current.bestOf);
  }

  startMatch(bestOf: number | null): void {
    const next = newEntry(bestOf);
    if (this.current.played) this.past.push(this.current);
    this.current = next;
    this.score = NO_SCORE;
    this.winner = null;
  }

  addRound(player1: M, player2: M, forecast?: Forecast<M>): Round<M> {
    const winner = WINNERS[outcomeOf(this.rules, player1, player2)];
    const round = Object.freeze({
      number: ++this.current.played,
      moves: Object.freeze({ player1, player2 }),
      winner,
      ...(forecast && { forecast: frozenCopy(forecast) }),
    });
    this.rounds.push(round);
    this.digits += writeRound(this.rules, player1, player2);
    if (winner) {
      this.score = addOne(this.score, winner);
      if (this.score[winner] === this.winsNeeded) {
        this.winner = winner;
        this.matchesWon = addOne(this.matchesWon, winner);
      }
    }
    return round;
  }

  /** The game as it stands, frozen. */
  snapshot(players: MatchState['players'], picked: MatchState['picked']): MatchState<M> {
    const log = this.rounds;
    const end = log.length;
    const start = end - this.current.played;
    // Copied only when read, so that a snapshot costs the same however long the game.
    let rounds: readonly Round<M>[] | undefined;
    let allRounds: readonly Round<M>[] | undefined;
    return Object.freeze({
      rules: this.rules,
      players: Object.freeze(players),
      bestOf: this.current.bestOf,
      winsNeeded: this.winsNeeded,
      score: Object.freeze(this.score),
      picked: Object.freeze(picked),
      winner: this.winner,
      matchesWon: Object.freeze(this.matchesWon),
      get rounds() {
        return (rounds ??= Object.freeze(log.slice(start, end)));
      },
      get allRounds() {
        return (allRounds ??= Object.freeze(log.slice(0, end)));
      },
    });
  }
}
