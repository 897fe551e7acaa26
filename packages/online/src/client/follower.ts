// How news comes.
import type { RoomError } from '../error.js';
import type { Action, Update } from '../protocol.js';
import { atLeastRetryAfter, sleep } from './backoff.js';
import { exchange, type Address } from './exchange.js';
import { Page } from './page.js';
import { asRoomError } from './request.js';
import { SharedStream, type Listener } from './shared-stream.js';
import { roundOf, Snapshots } from './snapshots.js';

export const POLL_MS = 2500;

/**
 * Keeps a room's snapshot up to date. It listens to the page's stream, polls whenever that stream is
 * not live and current, and does neither once the room is over.
 */
export class Follower implements Listener {
  readonly snapshots = new Snapshots();
  readonly page = new Page();
  /** Set from `start` until `stop`, which aborts it. */
  #following: AbortController | undefined;
  /** Aborted to end the wait between two polls. */
  #wait = new AbortController();
  #stream: SharedStream | undefined;
  /** The version that the present stream last gave. */
  #streamedVersion: number | undefined;
  /** The round whose clock is on screen and runs against this seat, and since when. */
  #showing: { round: string; since: number } | undefined;

  constructor(
    readonly address: Address,
    readonly group?: unknown,
  ) {}

  get isFollowing(): boolean {
    return !!this.#following;
  }

  /** Follows the room until `stop`, or a refusal. With `isFresh`, it has just been read. */
  start(isFresh = false): void {
    this.#following = new AbortController();
    this.page.listen((isOfPage) => {
      if (isOfPage) this.#stream?.reopen();
      this.#noteShowing();
    });
    if (isFresh) this.#noteContact();
    void this.#keepPolling(this.#following.signal, isFresh);
  }

  readonly stop = (): void => {
    this.#following?.abort();
    this.#following = undefined;
    this.hurry();
    this.page.listen();
    this.#leaveStream();
    this.snapshots.dispatch({
      type: 'connection',
      connected: false,
      error: this.snapshots.get().error,
    });
  };

  /** Sends one action, once. Only this can change the seat, since a stream may be an old sign-in's. */
  async send(action: Action): Promise<void> {
    const { seat, state, moment } = this.snapshots.get();
    const shown = { visible: this.page.isOnScreen, match: state.joined ? moment.match : 0 };
    await exchange(this.address, this.snapshots, { ...shown, ...action });
    const after = this.snapshots.get();
    if (after.seat !== seat || !after.room) this.#leaveStream();
    this.#noteContact();
  }

  look(): Promise<void> {
    return this.send({ action: 'look', watch: this.address.watch });
  }

  /** Makes a poll that is needed now, and not at the next turn. */
  hurry(): void {
    this.#wait.abort();
  }

  /** Polls until the stream is heard from again. */
  doubtStream(): void {
    this.#streamedVersion = undefined;
  }

  /** The room could not be read. A refusal stops the client, and a lost request is no news if nothing was missed. */
  readonly noteFailure = (cause: unknown): RoomError => {
    const error = asRoomError(cause);
    const isRefusal = error.code !== 'unreachable';
    const isCurrent = this.#isStreamCurrent || this.snapshots.get().state.isOver;
    if (this.isFollowing && (isRefusal || !isCurrent)) {
      this.snapshots.dispatch({ type: 'connection', connected: false, error });
    }
    if (isRefusal) this.stop();
    return error;
  };

  onUpdate(update: Update): void {
    const { room } = this.snapshots.get();
    // The stream may be another sign-in's, or carry this room for both a seat and a watcher.
    if (!this.#stream || update.seat !== room?.seat) return;
    const isTaken = update.version < room.version || this.snapshots.take(update);
    this.#streamedVersion = isTaken ? update.version : undefined;
    // A stream that is behind may be from before an outage, so it proves nothing.
    if (this.#isStreamCurrent) this.#noteContact();
  }

  onStreamEnd(isUnexpected: boolean): void {
    this.doubtStream();
    if (isUnexpected) this.hurry();
  }

  get #isStreamCurrent(): boolean {
    return this.#streamedVersion === (this.snapshots.get().room?.version ?? 0);
  }

  /** Whether the clock waits to hear that the match is on screen, and it is. */
  get #isOwedLook(): boolean {
    return !!this.snapshots.get().room?.isUnseen && this.page.isOnScreen;
  }

  /** The milliseconds until this seat's time is up, and it has had the whole of it on screen. */
  get #timeLeft(): number {
    const { room, state } = this.snapshots.get();
    if (!this.#showing || !state.clock || !room?.pickSeconds) return Infinity;
    return (
      Math.max(state.clock.endsAt, this.#showing.since + 1000 * room.pickSeconds) -
      performance.now()
    );
  }

  #noteShowing(): void {
    const { seat, state } = this.snapshots.get();
    const round = roundOf(this.snapshots.get());
    const isShown =
      seat && !state.picked[seat] && state.clock?.of === 'pick' && this.page.isOnScreen;
    if (!isShown) this.#showing = undefined;
    else if (this.#showing?.round !== round) this.#showing = { round, since: performance.now() };
    if (this.#isOwedLook) this.hurry();
  }

  async #keepPolling(stopped: AbortSignal, isFresh: boolean): Promise<void> {
    for (; !stopped.aborted; isFresh = false) {
      this.#noteShowing();
      const { signal: hurried } = (this.#wait = new AbortController());
      const error = isFresh ? undefined : await this.#poll().catch(this.noteFailure);
      if (stopped.aborted) return;
      const turn = this.#timeLeft > 0 ? Math.min(POLL_MS, Math.ceil(this.#timeLeft)) : POLL_MS;
      const pause =
        this.snapshots.get().state.isOver && !error ? Infinity : atLeastRetryAfter(turn, error);
      // Only stopping cuts short a wait that the server asked for.
      await sleep(pause, error?.retryAfter ? stopped : hurried);
    }
  }

  async #poll(): Promise<undefined> {
    const { state, connected, outbox, moment } = this.snapshots.get();
    const isListening = this.#stream?.isLive && this.#isStreamCurrent && !this.#isOwedLook;
    // The server cannot know that no pick is on its way, so without this it gives a last call.
    if (this.#timeLeft <= 0 && connected && !outbox.length)
      await this.send({ action: 'timeout', ...moment });
    else if (!isListening && !(state.isOver && connected)) await this.look();
  }

  /** The server has been heard from. */
  #noteContact(): void {
    if (!this.isFollowing) return;
    this.snapshots.dispatch({ type: 'connection', connected: true, error: null });
    this.#noteShowing();
    const { room, state } = this.snapshots.get();
    if (state.isOver) this.#leaveStream();
    else if (room && this.isFollowing) this.#stream ??= SharedStream.for(this);
  }

  #leaveStream(): void {
    this.#stream?.remove(this);
    this.#stream = this.#streamedVersion = undefined;
  }
}
