import type { Update } from '../protocol.js';

/** What will close a room first, if nothing happens. */
export interface Clock {
  /** When, by `performance.now()`, which a change of the device's clock does not move. */
  readonly endsAt: number;
  /** The time to `pick`, or the `room`'s `closesAt`. */
  readonly of: 'pick' | 'room';
}

/** A time, by the page's steady clock and by the device's. */
export interface Instant {
  readonly steady: number;
  readonly device: number;
}

/** A room's ends, as far as they are known. */
export type Ends = Readonly<Partial<Record<Clock['of'], Instant>>>;

/** An end is not corrected by less than this, so that a clock on a screen runs evenly. */
const SLACK_MS = 1000;

/**
 * The ends after an update. Its time on the way makes an end seem later, so a later one is believed
 * only of a room that `hasChanged`, where a last call may have begun.
 */
export function endsAfter(
  { msLeft, msToClose }: Update,
  known: Ends,
  now: Instant,
  hasChanged = false,
): Ends {
  function endIn(milliseconds?: number, kept?: Instant, mayBeLater = false): Instant | undefined {
    if (milliseconds === undefined) return;
    const steady = now.steady + milliseconds;
    const shift = kept ? steady - kept.steady : -Infinity;
    const isCorrection = shift < -SLACK_MS || (mayBeLater && shift > SLACK_MS);
    return isCorrection ? { steady, device: now.device + milliseconds } : kept;
  }
  return { pick: endIn(msLeft, known.pick, hasChanged), room: endIn(msToClose, known.room) };
}

export function clockOf({ pick, room }: Ends): Clock | null {
  if (room && room.steady < (pick?.steady ?? Infinity)) return { endsAt: room.steady, of: 'room' };
  return pick ? { endsAt: pick.steady, of: 'pick' } : null;
}
