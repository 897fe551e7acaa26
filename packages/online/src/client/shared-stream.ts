import type { RoomError } from '../error.js';
import type { Update } from '../protocol.js';
import type { Address } from './exchange.js';
import { atLeastRetryAfter, backoff, sleep } from './backoff.js';
import type { Page } from './page.js';
import { readStream } from './read-stream.js';
import { asRoomError } from './request.js';
import type { Snapshots } from './snapshots.js';

/** Rooms that come or go within this time share one new stream. */
const GATHER_MS = 50;

/** A room that wants its news. */
export interface Listener {
  readonly address: Address;
  readonly snapshots: Snapshots;
  readonly page: Page;
  /** Listeners with one server, key and `group` share a stream. */
  readonly group?: unknown;
  onUpdate(update: Update): void;
  /** With `isUnexpected`, the stream was live, and this page did not end it. */
  onStreamEnd(isUnexpected: boolean): void;
}

const canShare = (a: Listener, b: Listener): boolean =>
  a.address.server === b.address.server && a.address.key === b.address.key && a.group === b.group;

const streams = new Set<SharedStream>();

/**
 * The one stream of a page's rooms, since HTTP/1.1 allows a site only six connections. For the
 * same reason a hidden page holds none.
 */
export class SharedStream {
  /** From its first heartbeat, which a proxy that buffers holds back, until it ends. */
  isLive = false;
  readonly #listeners = new Set<Listener>();
  /** Aborted to start afresh: the rooms have changed, or the page has been hidden or shown. */
  #attempt = new AbortController();

  /** Adds `listener` to the stream that can serve it, or to a new one. */
  static for(listener: Listener): SharedStream {
    for (const stream of streams) {
      const [first] = stream.#listeners;
      if (!first || !canShare(first, listener)) continue;
      stream.#listeners.add(listener);
      stream.reopen();
      return stream;
    }
    const stream = new SharedStream();
    stream.#listeners.add(listener);
    void stream.#run();
    return stream;
  }

  remove(listener: Listener): void {
    this.#listeners.delete(listener);
    this.reopen();
  }

  reopen(): void {
    this.#attempt.abort();
  }

  /** Opens the stream again and again, for as long as anyone listens. */
  async #run(): Promise<void> {
    streams.add(this);
    for (let failures = 0; this.#listeners.size; failures++) {
      const { signal } = (this.#attempt = new AbortController());
      let error: RoomError | undefined;
      await this.#read(signal).catch((cause) => (error = asRoomError(cause)));
      const wasLive = this.isLive;
      this.isLive = false;
      if (wasLive) failures = 0;
      for (const listener of this.#listeners) listener.onStreamEnd(wasLive && !signal.aborted);
      // Meanwhile each room polls, so there is no hurry.
      await sleep(atLeastRetryAfter(backoff(failures, 1000, 15_000), error), signal);
      if (signal.aborted && this.#listeners.size) await sleep(GATHER_MS);
    }
    streams.delete(this);
  }

  async #read(stop: AbortSignal): Promise<void> {
    const listeners = [...this.#listeners].filter(({ page }) => page.isVisible);
    if (!listeners.length) return;
    const rooms = listeners.map(({ address, snapshots }) => ({
      ...address,
      watch: !snapshots.get().seat,
    }));
    await readStream(rooms, stop, (update) => {
      if (!update) this.isLive = true;
      else
        for (const each of listeners) if (each.address.room === update.room) each.onUpdate(update);
    });
  }
}
