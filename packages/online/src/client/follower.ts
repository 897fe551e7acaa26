import type { RoomError } from '../error.js';
import type { Action, Update } from '../protocol.js';
import { atLeastRetryAfter, sleep } from './backoff.js';
import { exchange, type Address } from './exchange.js';
import { KnownRoom } from './known-room.js';
import { Page } from './page.js';
import { asRoomError } from './request.js';
import { SharedStream, type Listener } from './shared-stream.js';

export const POLL_MS = 2500;

/** Sends a request that is waiting, such as a join, in place of a poll. Undefined if there is none. */
type SendPending = () => Promise<void> | undefined;

/**
 * Keeps `known` up to date. It listens to the page's stream, polls whenever that stream is not live
 * and current, and does neither once the room is over.
 */
export class Follower implements Listener {
  readonly known = new KnownRoom();
  readonly page = new Page();
  readonly address: Address;
  readonly group: unknown;
  /** How many actions are being delivered. */
  deliveries = 0;
  readonly #sendPending: SendPending;
  /** Set from `start` until `stop`, which aborts it. */
  #following: AbortController | undefined;
  /** Aborted to end the wait between two polls. */
  #wait = new AbortController();
  #stream: SharedStream | undefined;
  /** The version that the present stream last gave. */
  #streamedVersion: number | undefined;
  /** The round whose clock is on screen and runs against this seat, and since when. */
  #showing: { round: string; since: number } | undefined;

  constructor(address: Address, group: unknown, sendPending: SendPending) {
    this.address = { ...address };
    this.group = group;
    this.#sendPending = sendPending;
  }

  get isFollowing(): boolean {
    return !!this.#following;
  }

  /** Follows the room until `stop`, or a refusal. With `isFresh`, it has just been read. */
  start(isFresh = false): void {
    this.#following = new AbortController();
    this.page.listen((isOfPage) => {
      if (isOfPage) this.#stream?.reopen();
      this.#noteShowing();
      if (this.#isOwedLook) this.hurry();
    });
    if (isFresh) this.#noteContact();
    void this.#keepPolling(this.#following.signal, isFresh);
  }

  stop(): void {
    this.#following?.abort();
    this.#following = undefined;
    this.#wait.abort();
    this.page.listen();
    this.#leaveStream();
    this.known.note({ connected: false });
  }

  /** Sends one action, once. Only this can change the seat, since a stream may be an old sign-in's. */
  async send(action: Action): Promise<void> {
    const { seat, latest } = this.known;
    const shown = {
      visible: this.page.isOnScreen,
      match: latest?.standing.joined ? latest.match : 0,
    };
    await exchange(this.address, this.known, { ...shown, ...action });
    if (this.known.seat !== seat || !this.known.latest) this.#leaveStream();
    this.#noteContact();
  }

  look(): Promise<void> {
    return this.send({ action: 'look', watch: this.address.watch });
  }

  /** Sends a pending request, or a poll that is needed, now and not at the next turn. */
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
    const isCurrent = this.#isStreamCurrent || this.known.isOver;
    if (this.isFollowing && (isRefusal || !isCurrent)) {
      this.known.note({ connected: false, error });
    }
    if (isRefusal) this.stop();
    return error;
  };

  onUpdate(update: Update): void {
    const { known } = this;
    // The stream may be another sign-in's, or carry this room for both a seat and a watcher.
    if (!this.#stream || update.seat !== known.seat) return;
    const isOvertaken = update.version < known.version;
    this.#streamedVersion = isOvertaken || known.take(update) ? update.version : undefined;
    // A stream that is behind may be from before an outage, so it proves nothing.
    if (this.#isStreamCurrent) this.#noteContact();
  }

  onStreamEnd(isUnexpected: boolean): void {
    this.doubtStream();
    if (isUnexpected) this.hurry();
  }

  get #isStreamCurrent(): boolean {
    return this.#streamedVersion === this.known.version;
  }

  /** Whether the clock waits to hear that the match is on screen, and it is. */
  get #isOwedLook(): boolean {
    return !!this.known.latest?.isUnseen && this.page.isOnScreen;
  }

  /** The milliseconds until this seat's time is up, and it has had the whole of it on screen. */
  get #timeLeft(): number {
    const { clock } = this.known.getState();
    const pickMs = 1000 * (this.known.latest?.pickSeconds ?? Infinity);
    if (!this.#showing || !clock) return Infinity;
    return Math.max(clock.endsAt, this.#showing.since + pickMs) - performance.now();
  }

  #noteShowing(): void {
    const { seat, moment, getState } = this.known;
    const { clock, picked } = getState();
    const round = `${seat} ${moment.match} ${moment.round}`;
    const isShown = seat && !picked[seat] && clock?.of === 'pick' && this.page.isOnScreen;
    if (!isShown) this.#showing = undefined;
    else if (this.#showing?.round !== round) this.#showing = { round, since: performance.now() };
  }

  async #keepPolling(stopped: AbortSignal, isFresh: boolean): Promise<void> {
    for (; !stopped.aborted; isFresh = false) {
      const { signal: hurried } = (this.#wait = new AbortController());
      const error = isFresh ? undefined : await this.#poll().catch(this.noteFailure);
      if (stopped.aborted) return;
      const turn = this.#timeLeft > 0 ? Math.min(POLL_MS, Math.ceil(this.#timeLeft)) : POLL_MS;
      const pause = this.known.isOver && !error ? Infinity : atLeastRetryAfter(turn, error);
      // Only stopping cuts short a wait that the server asked for.
      await sleep(pause, error?.retryAfter ? stopped : hurried);
    }
  }

  async #poll(): Promise<undefined> {
    const { notes, moment, isOver } = this.known;
    const isListening = this.#stream?.isLive && this.#isStreamCurrent && !this.#isOwedLook;
    const isSettled = isOver && notes.connected;
    // The server cannot know that no pick is on its way, so without this it gives a last call.
    this.#noteShowing();
    const isOutOfTime = this.#timeLeft <= 0 && notes.connected && !this.deliveries;
    const pending = this.#sendPending();
    if (pending) await pending;
    else if (isOutOfTime) await this.send({ action: 'timeout', ...moment });
    // The look may show a seat, which is what a pending request was waiting for.
    else if (!isListening && !isSettled) await this.look().then(this.#sendPending);
  }

  /** The server has been heard from. */
  #noteContact(): void {
    if (!this.isFollowing) return;
    this.known.note({ connected: true, error: null });
    this.#noteShowing();
    if (this.#isOwedLook) this.hurry();
    if (this.known.isOver) this.#leaveStream();
    else if (this.known.latest) this.#stream ??= SharedStream.for(this);
  }

  #leaveStream(): void {
    this.#stream?.remove(this);
    this.#stream = this.#streamedVersion = undefined;
  }
}
