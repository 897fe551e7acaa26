import { callAll } from '../engine/listeners.js';
import { isOver } from '../engine/seats.js';
import type { MatchState, Round } from '../engine/state.js';
import type { ScreenOptions } from './options.js';

/** Calls `onRound` and `onMatchEnd` once for each event, in order, after it has been released. */
export class Announcer<M extends string> {
  readonly #getCallbacks: () => ScreenOptions<M>;
  #heldRounds: Round<M>[] = [];
  #heldEnd: MatchState<M> | null = null;
  readonly #released: (() => void)[] = [];

  constructor(getCallbacks: () => ScreenOptions<M>) {
    this.#getCallbacks = getCallbacks;
  }

  get isHoldingRounds(): boolean {
    return this.#heldRounds.length > 0;
  }

  /** Holds whatever happened between two states of a game. */
  hold(before: MatchState<M>, after: MatchState<M>): void {
    const rounds = after.allRounds.slice(before.allRounds.length);
    this.#heldRounds = this.#heldRounds.concat(rounds);
    if (isOver(after) && (rounds.length || !isOver(before))) this.#heldEnd = after;
  }

  releaseRounds(): void {
    for (const round of this.#heldRounds.splice(0)) {
      this.#released.push(() => this.#getCallbacks().onRound?.(round));
    }
  }

  releaseAll(): void {
    this.releaseRounds();
    const end = this.#heldEnd;
    if (end) this.#released.push(() => this.#getCallbacks().onMatchEnd?.(end));
    this.#heldEnd = null;
  }

  /** Makes the calls that have been released. */
  announce(): void {
    // Each is taken from the queue only when its turn comes. So if a callback plays or resets,
    // and comes back here, the older calls are still made first.
    const callNext = (): void => this.#released.shift()?.();
    callAll(this.#released.map(() => callNext));
  }
}
