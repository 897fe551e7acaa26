/** How often the server calls `pulse`. */
export const PULSE_MS = 1000;
/** A pulse that comes a whole second late means that requests have waited too. */
const STALL_MS = 2 * PULSE_MS;

/** Knows since when this process has been in working order. */
export class Uptime {
  #since = Date.now();
  #lastPulse = Date.now();

  /** Since it started, since its store last failed, or since it was last stalled. */
  get since(): number {
    // After a stall, a request may come before the late pulse does.
    this.pulse();
    return this.#since;
  }

  pulse(): void {
    if (Date.now() - this.#lastPulse > STALL_MS) this.noteOutage();
    this.#lastPulse = Date.now();
  }

  noteOutage(): void {
    this.#since = Date.now();
  }
}
