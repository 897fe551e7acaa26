import type { Outcome } from '../rules.js';

/** What the computer expected the person to play, before it saw their pick. */
export interface Forecast<M extends string = string> {
  /** The chance that it gave each move. They sum to 1. */
  readonly odds: Readonly<Record<M, number>>;
  /** Why, as data. `@roshambo/ui` puts it into words. */
  readonly reason: Reason<M>;
}

/** A habit that points to the likeliest move, or `pattern` if none does, or `guess`. */
export type Reason<M extends string = string> =
  | Habit<M>
  | {
      readonly kind: 'guess' | 'pattern';
      /** Only for `pattern`: what did most to make the likeliest move so, if that can be named. */
      readonly hunch?: Hunch<M>;
    };

/**
 * Something about the rounds so far that points to `move`, but is not yet a habit. The first three
 * kinds are what people tend to do in a game of three moves. A later release may add kinds.
 */
export type Hunch<M extends string = string> = { readonly move: M } & (
  | /** The person's last two moves were both `move`. People tend to repeat again. */
    { readonly kind: 'repeat' }
    /** The person had just gone `from` one move `to` another. People tend to keep turning that way. */
  | { readonly kind: 'turn'; readonly from: M; readonly to: M }
  /** The computer's last two moves were both `previous`. People tend to play what beats that. */
  | { readonly kind: 'counter'; readonly previous: M }
  /**
   * The person had just played `run`, oldest first, and had followed it with `move` before, `count`
   * times out of `total`. An empty run counts every round.
   */
  | {
      readonly kind: 'run';
      readonly run: readonly M[];
      readonly count: number;
      readonly total: number;
    }
  /** The person had made this `change` of move `count` times out of `total`: after this `outcome`, or else after any. */
  | {
      readonly kind: 'change';
      readonly change: Change;
      readonly outcome?: Outcome;
      readonly count: number;
      readonly total: number;
    }
);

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
