import type { RematchOptions } from '../engine/source.js';
import type { MatchState, Round, Seat } from '../engine/state.js';
import type { ClassicMove } from '../rules.js';

/** A game on a screen, as the hooks return it: the state, and functions that never change identity. */
export interface LiveGame<M extends string = ClassicMove> extends Required<
  Omit<MatchState<M>, 'wantsRematch'>
> {
  /**
   * Picks a move, for this screen's seat, or `player1`, unless a seat is given. Returns the round
   * if this pick finished one that shows at once. A pick that comes late or twice is ignored; a
   * move that does not exist throws.
   */
  readonly play: (move: M, seat?: Seat) => Round<M> | null;
  /** Starts a new match. Past matches, and what the computer has learned, stay. */
  readonly rematch: (options?: RematchOptions) => void;
  /** Forgets every match, if the source can. */
  readonly reset: () => void;
  /** Why the game could not be saved, or the save not be read. Null once either succeeds. */
  readonly storageError: Error | null;
  /** Whether the game is not being saved, because storage is blocked or the last write failed. */
  readonly unsaved: boolean;
  /** Whether the latest round came from storage, and was not played here. */
  readonly resumed: boolean;
  /** Where the round stands. `waiting`: this seat's pick is on its way, or awaits the other's. */
  readonly phase: 'picking' | 'waiting' | 'revealing' | 'over';
  /** This seat's move, from the tap until its round shows, sent or not. Null on a shared screen. */
  readonly ownPick: M | null;
  /** The seat that may pick on this screen now, or null. */
  readonly turn: Seat | null;
  /** Whether this screen may ask for a rematch now: the match is over, one is allowed, and it has not asked yet. */
  readonly mayRematch: boolean;
  /** Whose screen this is, as given, or null. */
  readonly seat: Seat | null;
  /** The length of the countdown, as given, or 0. */
  readonly revealDelay: number;
  /** Why the source refused the last pick or rematch, or null. */
  readonly error: Error | null;
}
