import type { RoomStore } from '../../stores/store.js';
import type { ErrorLog } from './error-log.js';
import { pagesOf } from './pages.js';
import type { Rooms } from './rooms.js';

/** A backlog after an outage must not fill the heap, or crowd out the players. */
const ROOMS_IN_PAGE = 100;
const MAX_SKEW_MS = 2000;

/**
 * Makes the function that reads every due room, which is what gets a room its attention. A call
 * during a look joins that look.
 */
export function scheduler(rooms: Rooms, log: ErrorLog, stopping: AbortSignal): () => Promise<void> {
  let looking: Promise<void> | undefined;

  async function look(): Promise<void> {
    for await (const page of pagesOf(await rooms.due(), ROOMS_IN_PAGE)) {
      if (stopping.aborted) return;
      await Promise.allSettled(page.map((id) => rooms.read(id)));
    }
  }

  return () =>
    (looking ??= look()
      .catch(log.reportIfFault)
      .finally(() => (looking = undefined)));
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
