// What a store is told of a room's future.
import { clockTimes } from './clock.js';
import { resultTimes } from './results.js';
import type { Room } from './room.js';

/** How long a room outlives something that was due in it, in case no process is there at the time. */
const OVERDUE_MS = 30 * 86_400_000;

/** When the room next needs attention, if ever, and for how long to keep it. */
export function scheduleOf(
  room: Room,
  now: number,
  idleMs: number,
): { due?: number; lifetime: number } {
  const times = [...clockTimes(room), ...resultTimes(room)];
  if (!times.length) return { lifetime: idleMs };
  const first = times.reduce((a, b) => Math.min(a, b));
  const last = times.reduce((a, b) => Math.max(a, b), now);
  return { due: first, lifetime: Math.max(idleMs, last - now + OVERDUE_MS) };
}
