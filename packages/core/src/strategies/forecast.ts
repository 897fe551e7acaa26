import type { Outcome } from '../rules.js';

/** What the computer expected the person to play, before it saw their pick. */
export interface Forecast<M extends string = string> {
  /** The chance that it gave each move. They sum to 1. */
  readonly odds: Readonly<Record<M, number>>;
  /** Why, as data. `@roshambo/ui` puts it into words. */
  readonly reason: Reason<M>;
}

/** A habit that points to the likeliest move, or `pattern` if none does, or `guess`. */
export type Reason<M extends string = string> = Habit<M> | { readonly kind: 'guess' | 'pattern' };

/** How a move stands to the person's last one: the same, one that beats it, or one that it beats. */
export type Change = 'repeat' | 'up' | 'down';

/** What came just before the rounds that a habit counts. `outcome` is the person's. */
export type Cue<M extends string = string> =
  | { readonly kind: 'favourite' }
  | { readonly kind: 'after-move' | 'after-computer-move'; readonly previous: M }
  | { readonly kind: 'after-outcome'; readonly outcome: Outcome; readonly change: Change };

/** Something that the person did `count` times out of `total`, in all rounds before this one. */
export type Habit<M extends string = string> = Cue<M> & {
  /** The move that the habit points to now. */
  readonly move: M;
  /** The rounds that had the cue, and in which the person kept the habit. */
  readonly count: number;
  /** The rounds that had the cue. */
  readonly total: number;
};
