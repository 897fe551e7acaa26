import type { Action, Answer, Shown, Watch } from '../protocol.js';
import { post, type ServerOptions } from './request.js';
import type { Snapshots } from './snapshots.js';

/** A room, how to reach it, and whether as a watcher. */
export interface Address extends ServerOptions {
  room: string;
  watch?: Watch;
}

/** Sends one action, once, and takes in its answer. */
export async function exchange(
  address: Address,
  snapshots: Snapshots,
  action: Action & Shown,
  wantsWholeRoom = false,
): Promise<void> {
  const before = snapshots.get().room;
  const known = wantsWholeRoom ? undefined : before?.rounds.length;
  const answer = await post<Answer>(address, { ...action, room: address.room, known });

  // If nothing has been heard since the request left, its answer is the truth, whatever its version.
  const { room, seat, state } = snapshots.get();
  const isFreshest = room === before;
  if (!('invitation' in answer)) {
    const isNews = isFreshest || answer.version > (room?.version ?? 0) || answer.seat !== seat;
    if (isNews && !snapshots.take(answer)) {
      await exchange(address, snapshots, { action: 'look', watch: address.watch }, true);
    }
  } else if (isFreshest && seat && state.joined) {
    // A seat that was taken is free again, so the store has gone back to before this player joined.
    await exchange(address, snapshots, { action: 'join', name: state.players[seat].name }, true);
  } else if (isFreshest) {
    snapshots.dispatch({ type: 'invitation', invitation: answer.invitation });
  }
}
