import { waitFor } from './timeout.js';

const GRACE_MS = 3000;

/** The requests, callbacks, reads and writes that have begun, so that stopping can wait for them. */
export class InFlight {
  readonly #stopping = new AbortController();
  /** Aborted once the server has been asked to stop. */
  readonly stopping = this.#stopping.signal;
  readonly #pending = new Set<Promise<unknown>>();

  readonly add = <Result>(work: Promise<Result>): Promise<Result> => {
    const forget = (): unknown => this.#pending.delete(work);
    this.#pending.add(work);
    work.then(forget, forget);
    return work;
  };

  /** Resolves when all of it has finished, with any that it begins, or has had its time. */
  stop(): Promise<void> {
    this.#stopping.abort();
    return waitFor(GRACE_MS, this.#finished());
  }

  async #finished(): Promise<void> {
    while (this.#pending.size) await Promise.allSettled(this.#pending);
  }
}
