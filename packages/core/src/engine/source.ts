import type { ClassicMove } from '../rules.js';
import type { MatchState, Seat } from './state.js';

/** What may change from one match to the next. */
export interface RematchOptions {
  /** The length of the new match, or null for no end. Left out: as before. */
  bestOf?: number | null;
}

/** Any game that the hook can draw: a `Match`, an online room, or a backend of your own. */
export interface GameSource<M extends string = ClassicMove> {
  /** The game as it stands. Pure, and the same object until something changes. */
  getState(): MatchState<M>;
  /** Calls `listener` after each change. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void;
  /** Picks a move. It may return a promise, to be resolved once the state shows the pick. */
  pick(seat: Seat, move: M): unknown;
  /** Starts a new match, or asks for one. It may return a promise. */
  rematch(options?: RematchOptions): unknown;
  /** Forgets every match. */
  reset?(): void;
  /** True while the latest round is an old one that was loaded: it gets no countdown or callback. */
  readonly resumed?: boolean;
  /** Why the game could not be saved, or its save not be read. The hook passes it on. */
  readonly storageError?: Error | null;
  /** True while the game is not being saved. `Board` says so. */
  readonly unsaved?: boolean;
}
