import type { RoomStore } from '../../stores/store.js';
import type { ErrorLog } from './error-log.js';
import { pagesOf } from './pages.js';
import type { ResultQueue } from './result-queue.js';
import type { Rooms } from './rooms.js';

/** A backlog after an outage must not fill the heap, or crowd out the players. */
const ROOMS_IN_PAGE = 100;
/** The seconds from the start of a last call until just after it is enforced. */
const LAST_CALL_SECONDS = 19;
const MAX_SKEW_MS = 2000;

/** Reads the rooms that are due, which is what gets a room its attention. */
export interface Scheduler {
  /** For a process that lasts, to call each second. A call during a look joins that look. */
  tick(): Promise<void>;
  /** For one that does not. It stays until last calls have ended and results have been given. */
  sweep(): Promise<void>;
}

export function scheduler(
  rooms: Rooms,
  results: ResultQueue,
  log: ErrorLog,
  stopping: AbortSignal,
): Scheduler {
  let looking: Promise<unknown> | undefined;

  /** Returns the ids of those that are in a last call. `rooms` reports the faults. */
  async function attendTo(ids: string[]): Promise<string[]> {
    const inLastCall: string[] = [];
    const unread = ids.filter((id) => !results.isOnlyWaiting(id));
    for await (const page of pagesOf(unread, ROOMS_IN_PAGE)) {
      if (stopping.aborted) break;
      await Promise.allSettled(
        page.map(async (id) => (await rooms.read(id)).room.lastCalls && inLastCall.push(id)),
      );
    }
    return inLastCall;
  }

  return {
    async tick() {
      await (looking ??= rooms
        .due()
        .then(attendTo, log.reportIfFault)
        .finally(() => (looking = undefined)));
    },
    async sweep() {
      const due = await rooms.due();
      // A last call that nobody attends to is given again, so a sweep that left would never end one.
      let inLastCall = await attendTo(due);
      for (let seconds = 0; inLastCall.length && seconds < LAST_CALL_SECONDS; seconds++) {
        await new Promise((resolve) => setTimeout(resolve, 1000));
        inLastCall = await attendTo(inLastCall);
      }
      for (const id of due) await results.whenIdle(id);
    },
  };
}

/** Tells the host if this process's clock, by which it keeps deadlines, is far from the store's. */
export async function compareClocks(store: RoomStore, log: ErrorLog): Promise<void> {
  const asked = Date.now();
  // If the store is down, the next read will say so.
  const theirs = await store.now?.().catch(() => undefined);
  if (theirs === undefined) return;
  const [ahead, behind] = [asked - theirs, theirs - Date.now()];
  if (Math.max(ahead, behind) <= MAX_SKEW_MS) return;
  const seconds = (Math.max(ahead, behind) / 1000).toFixed(1);
  const gap = `${seconds} seconds ${ahead > behind ? 'ahead of' : 'behind'}`;
  log.report(new Error(`This process's clock is ${gap} the database's. Deadlines go by it.`));
}
