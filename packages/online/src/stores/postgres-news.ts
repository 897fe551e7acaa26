import type { Run } from './postgres-table.js';

const POLL_MS = 200;
/** Longer than a stream lasts, which begins with a read of its room. */
const WATCH_MS = 60_000;

/** Finds other processes' writes by asking, since a pooler does not carry LISTEN. */
export class News {
  readonly listeners: ((id: string, version: number) => void)[] = [];
  readonly #run: Run;
  readonly #watched = new Map<string, { version: number; until: number }>();
  #isPolling = false;

  constructor(run: Run) {
    this.#run = run;
  }

  /** Watches a room that was read or written, and tells the listeners if its version is new. */
  note(id: string, version: number, until = Date.now() + WATCH_MS): void {
    if (!this.listeners.length) return;
    const isNew = this.#watched.get(id)?.version !== version;
    this.#watched.set(id, { version, until });
    if (isNew) for (const listener of this.listeners) listener(id, version);
    if (!this.#isPolling) void this.#poll();
  }

  async #poll(): Promise<void> {
    this.#isPolling = true;
    while (this.#watched.size && this.listeners.length) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS).unref?.());
      const asked = new Map(this.#watched);
      const versions = [...asked.values()].map(({ version }) => version);
      // After a failure, the next answer has all that was missed.
      const changed = await this.#run('changed', [...asked.keys()], versions).catch(() => []);
      for (const { id, version } of changed) {
        const room = this.#watched.get(id);
        // A read or write since the question may know better than its answer.
        if (room && room === asked.get(id)) this.note(id, Number(version), room.until);
      }
      const now = Date.now();
      for (const [id, { until }] of this.#watched) if (until < now) this.#watched.delete(id);
    }
    this.#isPolling = false;
  }
}
