import type { MatchOptions } from '../engine/match.js';
import type { GameSource } from '../engine/source.js';
import type { MatchState, Round, Seat } from '../engine/state.js';
import type { RockPaperScissors } from '../rock-paper-scissors.js';
import type { ClassicMove } from '../rules.js';
import type { GameStorage } from '../storage/game-storage.js';

/** How one screen shows a game. */
export interface ScreenOptions<M extends string = ClassicMove> {
  /** Whose screen this is. Left out: the screen is shared. */
  seat?: Seat | null;
  /** The milliseconds of countdown before a round shows. Defaults to 0. */
  revealDelay?: number;
  /** Called once for each round, when it shows or its countdown is cut short. Not for one that was resumed from storage. */
  onRound?: (round: Round<M>) => void;
  /** Called once with the final state of a match that was won or closed: when that has shown, or before anything replaces it. */
  onMatchEnd?: (state: MatchState<M>) => void;
}

/** The hook's options: those of a `Match`, where to keep the game, and how to show it. */
export interface GameOptions<M extends string = ClassicMove>
  extends MatchOptions<M>, ScreenOptions<M> {
  /** A game that you own, in place of the options of `Match`. Keep it between renders. */
  source?: GameSource<M> | RockPaperScissors;
  /** Keeps the game under this key, so that a reload resumes it. A `Match` in `source` takes its rounds to a new key. */
  storageKey?: string;
  /** Where `storageKey` points. Defaults to `localStorage`. */
  storage?: GameStorage;
}
