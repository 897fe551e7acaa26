import type { Rules } from '../rules.js';
import type { Forecast } from '../strategies/forecast.js';

/** One side of the table. Only `player2` can be a computer. */
export type Seat = 'player1' | 'player2';

/** Who sits in a seat. */
export interface Player {
  /** Trimmed, and never blank. */
  readonly name: string;
  /** Whether a strategy plays this seat. The name has no say in it. */
  readonly isComputer: boolean;
}

/** One finished round. */
export interface Round<M extends string = string> {
  /** Its place in its match, from 1. */
  readonly number: number;
  /** What each seat played. */
  readonly moves: Readonly<Record<Seat, M>>;
  /** Null for a tie. */
  readonly winner: Seat | null;
  /** What the computer expected of the person, if its strategy says. */
  readonly forecast?: Forecast<M>;
}

/** Why nothing more can be played. */
export interface Closed {
  /** A player left, a player ran out of time, or the game's host ended it. */
  readonly reason: 'left' | 'timeout' | 'host';
  /** The seat that left or ran out of time. Null for the host. */
  readonly by: Seat | null;
}

/** A frozen snapshot of a game. */
export interface MatchState<M extends string = string> {
  /** What beats what. */
  readonly rules: Rules<M>;
  /** Who is playing. */
  readonly players: Readonly<Record<Seat, Player>>;
  /** The length of this match, or null if it has no end. */
  readonly bestOf: number | null;
  /** The round wins that take this match, or null if it has no end. */
  readonly winsNeeded: number | null;
  /** The rounds of this match, oldest first. */
  readonly rounds: readonly Round<M>[];
  /** The rounds of every match, this one included, oldest first. */
  readonly allRounds: readonly Round<M>[];
  /** Rounds won in this match. Ties count for nobody. */
  readonly score: Readonly<Record<Seat, number>>;
  /** That a pick is waiting, never which. */
  readonly picked: Readonly<Record<Seat, boolean>>;
  /** Who has won this match, or null while it goes on. */
  readonly winner: Seat | null;
  /** Matches won, this one included. */
  readonly matchesWon: Readonly<Record<Seat, number>>;
  /**
   * Set when nothing more can be played. `winner` may then be null, or lack the score to show for
   * it. A `Match` never sets it.
   */
  readonly closed?: Closed | null;
  /** The viewer's own waiting move, from a source that serves one seat. A `Match` never sets it. */
  readonly ownPick?: M | null;
  /** False if the source allows no rematch. A `Match` leaves it out. */
  readonly canRematch?: boolean;
  /** Who has asked for a rematch, if it takes both. A `Match` leaves it out. */
  readonly wantsRematch?: Readonly<Record<Seat, boolean>>;
}
