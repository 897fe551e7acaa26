import { callAll } from '../engine/listeners.js';
import { checkSeat, isOver } from '../engine/seats.js';
import type { GameSource, RematchOptions } from '../engine/source.js';
import type { MatchState, Round, Seat } from '../engine/state.js';
import { isRecord } from '../error.js';
import { parseMove } from '../rules.js';
import { Announcer } from './announcer.js';
import type { ScreenOptions } from './options.js';

/** All that a source says of itself, at one moment. */
interface SourceState<M extends string> {
  state: MatchState<M>;
  resumed: boolean;
  storageError: Error | null;
  unsaved: boolean;
}

/** A pick that was made on this screen. */
interface Tap<M extends string> {
  seat: Seat;
  move: M;
  /** How many rounds had been played before it. */
  after: number;
}

/** What React draws. During a countdown, the source's state is the one from before the round. */
export interface Snapshot<M extends string> extends SourceState<M> {
  isCountingDown: boolean;
  /** Set while the source has yet to answer a request: the state in which it was made. */
  requestedIn: MatchState<M> | null;
  /** The last pick made here, until its round shows. */
  tap: Tap<M> | null;
  /** Why the source refused the last request. */
  error: Error | null;
}

/** What becomes of an error that a source throws: the hook's `error`, or the caller's to catch. */
type OnThrow = 'report' | 'rethrow';

function read<M extends string>(source: GameSource<M>): SourceState<M> {
  return {
    state: source.getState(),
    resumed: !!source.resumed,
    storageError: source.storageError ?? null,
    unsaved: !!source.unsaved,
  };
}

/** Whether a load, a reset or a rematch has put another match in the place of `before`. */
function isReplaced(before: MatchState, { state, resumed }: SourceState<string>): boolean {
  const startOf = ({ allRounds, rounds }: MatchState): number => allRounds.length - rounds.length;
  return (
    resumed ||
    state.allRounds.length < before.allRounds.length ||
    startOf(state) !== startOf(before)
  );
}

const isPromise = (answer: unknown): answer is PromiseLike<unknown> =>
  isRecord(answer) && typeof answer.then === 'function';

const isRound = <M extends string>(answer: unknown): answer is Round<M> =>
  isRecord(answer) && 'moves' in answer;

/**
 * One component's view of one source, as a store for React. It holds each round back for the
 * countdown, and makes one request of the source at a time.
 */
export class Presenter<M extends string> {
  readonly source: GameSource<M>;
  readonly #onThrow: OnThrow;
  readonly #announcer = new Announcer<M>(() => this.#options);
  /** Those of the last render that showed this source. Written by `setOptions`. */
  #options: ScreenOptions<M> = {};
  /** The source as it really stands. Written by `#follow`. */
  #latest: SourceState<M>;
  /** Written by `#show`. */
  #snapshot: Snapshot<M>;
  /** The countdown's timer. Set by `#follow`, and cleared by `#stopCountdown`. */
  #countdown: ReturnType<typeof setTimeout> | undefined;
  /** React's listener. Written by `subscribe`. */
  #onChange: (() => void) | undefined;

  constructor(source: GameSource<M>, onThrow: OnThrow) {
    this.source = source;
    this.#onThrow = onThrow;
    this.#latest = read(source);
    this.#snapshot = {
      ...this.#latest,
      isCountingDown: false,
      requestedIn: null,
      tap: null,
      error: null,
    };
  }

  readonly getSnapshot = (): Snapshot<M> => this.#snapshot;

  readonly subscribe = (onChange: () => void): (() => void) => {
    this.#onChange = onChange;
    const unsubscribe = this.source.subscribe(() => this.#follow());
    this.#follow();
    return () => {
      this.#onChange = undefined;
      unsubscribe();
    };
  };

  setOptions(options: ScreenOptions<M>): void {
    this.#options = options;
  }

  /** The end of a match is announced only once it is drawn, so it sees what `onRound` did. */
  didRender(snapshot: Snapshot<M>): void {
    if (snapshot === this.#snapshot && !snapshot.isCountingDown) this.finish();
  }

  /** Ends the countdown, and announces at once all that has happened. */
  finish(): void {
    this.#reveal();
    this.#announcer.releaseAll();
    this.#announcer.announce();
  }

  play(move: M, seat: Seat = this.#options.seat ?? 'player1'): Round<M> | null {
    checkSeat(seat);
    const state = this.source.getState();
    if (this.#countdown || isOver(state) || state.picked[seat]) return null;
    const parsed = parseMove(state.rules, move);
    const tap = { seat, move: parsed, after: state.allRounds.length };
    const answer = this.#request(() => this.source.pick(seat, parsed), tap);
    return isRound<M>(answer) && !this.#countdown ? answer : null;
  }

  rematch(options?: RematchOptions): void {
    callAll([() => this.finish(), () => this.#request(() => this.source.rematch(options))]);
  }

  reset(): void {
    callAll([() => this.finish(), () => this.#request(() => this.source.reset?.())]);
  }

  /** Takes in a change of the source. Callbacks come last, since they may change it again. */
  #follow(): void {
    const before = this.#latest.state;
    this.#latest = read(this.source);
    if (isReplaced(before, this.#latest)) {
      this.#stopCountdown();
      this.#announcer.releaseAll();
    }
    if (!this.#latest.resumed) this.#announcer.hold(before, this.#latest.state);
    if (this.#countdown) return;

    const { revealDelay } = this.#options;
    if (revealDelay && this.#announcer.isHoldingRounds) {
      this.#countdown = setTimeout(() => this.#onCountdownEnd(), revealDelay);
      this.#show({ isCountingDown: true });
    } else {
      this.#reveal();
    }
    this.#announcer.announce();
  }

  #onCountdownEnd(): void {
    this.#reveal();
    // A component that React has hidden is not subscribed, so there is no render to wait for.
    if (!this.#onChange) this.#announcer.releaseAll();
    this.#announcer.announce();
  }

  #stopCountdown(): void {
    clearTimeout(this.#countdown);
    this.#countdown = undefined;
  }

  #reveal(): void {
    this.#stopCountdown();
    const error = this.#announcer.isHoldingRounds ? null : this.#snapshot.error;
    this.#announcer.releaseRounds();
    this.#show({ ...this.#latest, isCountingDown: false, tap: this.#waitingTap(), error });
  }

  /** The last pick made here, if it is on its way or the source is holding it. */
  #waitingTap(): Tap<M> | null {
    const { tap, requestedIn } = this.#snapshot;
    const { allRounds, picked } = this.#latest.state;
    return tap?.after === allRounds.length && (requestedIn || picked[tap.seat]) ? tap : null;
  }

  #show(changes: Partial<Snapshot<M>>): void {
    const before = Object.values(this.#snapshot);
    const next = { ...this.#snapshot, ...changes };
    if (Object.values(next).every((value, index) => value === before[index])) return;
    this.#snapshot = next;
    this.#onChange?.();
  }

  /** Returns the source's answer. Does nothing while an earlier request is unanswered. */
  #request(send: () => unknown, tap = this.#snapshot.tap): unknown {
    if (this.#snapshot.requestedIn) return;
    this.#show({ error: null });
    const { state } = this.#latest;
    let answer: unknown;
    try {
      answer = send();
      this.#show({ tap });
    } catch (error) {
      // If the game has changed, the source agreed, and it was one of its listeners that threw.
      if (this.#onThrow === 'rethrow' || this.source.getState() !== state) throw error;
      this.#showRefusal(error);
    }
    if (isPromise(answer)) {
      this.#show({ requestedIn: state });
      answer.then(
        () => this.#show({ requestedIn: null }),
        (error) => this.#showRefusal(error),
      );
    }
    // A child's effect can play before React has subscribed.
    this.#follow();
    return answer;
  }

  #showRefusal(cause: unknown): void {
    const error = cause instanceof Error ? cause : new Error(`${cause}`, { cause });
    this.#show({ requestedIn: null, error });
  }
}
