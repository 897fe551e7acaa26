import { RoomError } from '../error.js';
import type { Action } from '../protocol.js';
import { atLeastRetryAfter, backoff, sleep } from './backoff.js';
import { POLL_MS, type Follower } from './follower.js';
import { asRoomError } from './request.js';

const FIRST_RETRY_MS = 250;

/** An action, and how to tell that it has arrived though its answer was lost. */
export interface Delivery {
  action: Action;
  isShown?(): boolean;
}

/**
 * Sends an action until it is answered or shown, or `mayRetry` says no. Every action names its round
 * or may be repeated, so that is safe. It is dropped if the seat changes.
 */
export async function deliver(
  follower: Follower,
  { action, isShown }: Delivery,
  mayRetry: (failures: number) => boolean,
): Promise<void> {
  const { known, address } = follower;
  if (address.watch === true && action.action !== 'look')
    throw new RoomError('forbidden', 'A watcher has no seat.');
  const { seat } = known;
  const ended = new AbortController();

  async function keepSending(): Promise<void> {
    for (let failures = 1; !ended.signal.aborted; failures++) {
      const error = await follower.send(action).catch(asRoomError);
      if (!error) return;
      if (error.code !== 'unreachable') {
        // A refusal may mean that this client is out of date.
        if (follower.isFollowing) await follower.look().catch(follower.noteFailure);
        throw error;
      }
      // A failed request means that the stream may be dead too.
      follower.doubtStream();
      if (!mayRetry(failures)) throw error;
      const pause = backoff(failures - 1, FIRST_RETRY_MS, POLL_MS);
      // A pick may be on the clock, which does not wait as long as a gateway can ask.
      await sleep(action.action === 'pick' ? pause : atLeastRetryAfter(pause, error), ended.signal);
      if (!mayRetry(failures)) throw error;
    }
  }

  let unsubscribe = (): void => {};
  follower.deliveries++;
  await new Promise<void>((resolve, reject) => {
    unsubscribe = known.subscribe(() => {
      if (seat && known.seat !== seat) reject(new RoomError('forbidden', 'Your seat has changed.'));
      else if (isShown?.()) resolve();
    });
    keepSending().then(resolve, reject);
  }).finally(() => {
    follower.deliveries--;
    unsubscribe();
    ended.abort();
  });
}
