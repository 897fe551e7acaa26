import type { Action, Answer, Shown, Watch } from '../protocol.js';
import type { KnownRoom } from './known-room.js';
import { post, type ServerOptions } from './request.js';

/** A room, how to reach it, and whether as a watcher. */
export interface Address extends ServerOptions {
  room: string;
  watch?: Watch;
}

/** Sends one action, and takes its answer into `known`. */
export async function exchange(
  address: Address,
  known: KnownRoom,
  action: Action & Shown,
  wantsWholeRoom = !known.latest,
): Promise<void> {
  const before = known.latest;
  const digits = wantsWholeRoom ? undefined : known.mirror.digits.length;
  const answer = await post<Answer>(address, { ...action, room: address.room, known: digits });

  // If nothing has been heard since the request left, its answer is the truth, whatever its version.
  const isFreshest = known.latest === before;
  if (!('invitation' in answer)) {
    const isNews = isFreshest || answer.version > known.version || answer.seat !== known.seat;
    if (isNews && !known.take(answer)) {
      await exchange(address, known, { action: 'look', watch: address.watch }, true);
    }
  } else if (isFreshest && known.seat && known.latest?.standing.joined) {
    // A seat that was taken is free again, so the store has gone back to before this player joined.
    const { name } = known.latest.standing.players[known.seat];
    await exchange(address, known, { action: 'join', name }, true);
  } else if (isFreshest) {
    // Whoever waited here has signed in as someone else.
    if (known.latest) known.forget();
    known.note({ invitation: answer.invitation });
  }
}
