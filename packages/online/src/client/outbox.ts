// What is on its way. An action is in the snapshot's `outbox` until it is answered, or the room shows it.
import { RoomError } from '../error.js';
import type { Action } from '../protocol.js';
import { atLeastRetryAfter, backoff, sleep } from './backoff.js';
import { POLL_MS, type Follower } from './follower.js';
import { asRoomError } from './request.js';
import type { Snapshot } from './snapshots.js';

const FIRST_RETRY_MS = 250;

/** How one action is delivered. */
export interface Delivery {
  mayRetry(failures: number): boolean;
  /** The action waits until this is so. */
  isReady?(snapshot: Snapshot): unknown;
}

export const joinsIn = ({ outbox }: Snapshot): Action[] =>
  outbox.filter(({ action }) => action === 'join');

/** Whether a seat is on offer, and nothing is on its way to take it. */
export const isInvited = (now: Snapshot): boolean =>
  !!now.invitation && now.connected && !joinsIn(now).length;

/** Whether the room shows that an action has arrived, though its answer may be lost. */
function isShown(action: Action, { state, seat, moment }: Snapshot): boolean {
  if (action.action !== 'pick' && action.action !== 'rematch') return false;
  if (action.match !== moment.match || action.round !== moment.round) return true;
  return action.action === 'pick'
    ? state.ownPick === action.move
    : !!seat && state.wantsRematch[seat];
}

/** Every action names its round or may be repeated, so it is safe to send again. */
async function keepSending(
  follower: Follower,
  action: Action,
  { mayRetry }: Delivery,
  ended: AbortSignal,
): Promise<void> {
  for (let failures = 1; !ended.aborted; failures++) {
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
    await sleep(action.action === 'pick' ? pause : atLeastRetryAfter(pause, error), ended);
    if (!mayRetry(failures)) throw error;
  }
}

/** Sends an action until it is answered or shown. It is dropped if the seat changes. */
export async function deliver(
  follower: Follower,
  action: Action,
  delivery: Delivery,
): Promise<void> {
  const { snapshots, address } = follower;
  if (address.watch === true && action.action !== 'look') {
    throw new RoomError('forbidden', 'A watcher has no seat.');
  }
  const ended = new AbortController();
  snapshots.dispatch({ type: 'queued', action });
  try {
    if (action.action === 'join') {
      // Names go one at a time, and one that is still waiting gives way to the next.
      const isReplaced = (now: Snapshot): boolean => joinsIn(now).at(-1) !== action;
      const isNext = (now: Snapshot): unknown =>
        joinsIn(now)[0] === action && (delivery.isReady?.(now) ?? true);
      if (isReplaced(await snapshots.until((now) => isReplaced(now) || isNext(now)))) return;
    }
    const { seat } = snapshots.get();
    const hasLostSeat = (now: Snapshot): boolean => !!seat && now.seat !== seat;
    await Promise.race([
      keepSending(follower, action, delivery, ended.signal),
      snapshots.until((now) => ended.signal.aborted || hasLostSeat(now) || isShown(action, now)),
    ]);
    if (hasLostSeat(snapshots.get())) throw new RoomError('forbidden', 'Your seat has changed.');
  } finally {
    ended.abort();
    snapshots.dispatch({ type: 'settled', action });
  }
}
