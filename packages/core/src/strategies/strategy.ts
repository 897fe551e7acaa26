import type { Rules } from '../rules.js';
import type { Forecast } from './forecast.js';

/** A way for the computer to play. */
export interface Strategy {
  /** Identifies the strategy: the hook starts a new game when it changes. */
  readonly name: string;
  /** Makes an opponent that knows nothing yet. */
  start<M extends string>(rules: Rules<M>): Opponent<M>;
}

/** The computer in one game. */
export interface Opponent<M extends string = string> {
  /** Picks the next move, and changes nothing. It is never shown the pick that it answers. */
  choose(random: () => number): { move: M; forecast?: Forecast<M> };
  /** Learns from a finished round. */
  observe(own: M, other: M): void;
}
