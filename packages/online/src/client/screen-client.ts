import type { Action } from '../protocol.js';
import type { Address } from './exchange.js';
import { Follower } from './follower.js';
import { deliver, isInvited, type Delivery } from './outbox.js';
import { asRoomError } from './request.js';
import { sourceOf, type RoomSource } from './room-source.js';
import { roundOf } from './snapshots.js';

/** Notes the round of a pick that is on its way, so that the page after a reload can say that it was lost. */
function unsentRound(room: string, round?: string | null): string | null {
  const key = `roshambo:unsent:${room}`;
  try {
    if (round) sessionStorage.setItem(key, round);
    if (round === null) sessionStorage.removeItem(key);
    return sessionStorage.getItem(key);
  } catch {
    // With storage blocked, a lost pick is only shown as not made.
    return null;
  }
}

/** A screen's hold on a room. It retries for as long as it is open. */
export class ScreenClient {
  readonly follower: Follower;
  readonly source: RoomSource;

  /** With `takesSeat`, it takes a free seat without being told to. */
  constructor(
    address: Address,
    readonly takesSeat: boolean,
  ) {
    // Screens share a stream whatever their `fetch`, since that is often written inline.
    const { snapshots } = (this.follower = new Follower(address));
    this.source = sourceOf(this.follower, this.deliver);
    if (takesSeat) snapshots.subscribe(() => isInvited(snapshots.get()) && this.join());
  }

  open(): void {
    const { snapshots, address } = this.follower;
    snapshots.dispatch({ type: 'opened', lostRound: unsentRound(address.room) });
    this.follower.start();
  }

  /** Starts again after a refusal, as whoever is signed in now. */
  retry(name?: string): void {
    const { snapshots, isFollowing } = this.follower;
    if (isFollowing || !snapshots.get().error) return this.follower.hurry();
    snapshots.dispatch({ type: 'reset' });
    if (name !== undefined) void this.join(name);
    this.open();
  }

  /** Gives a name once there is a seat to give it to, or to take. A name that is refused costs no seat. */
  async join(name?: string): Promise<void> {
    const { snapshots, noteFailure } = this.follower;
    const isReady: Delivery['isReady'] = ({ connected, seat, invitation }) =>
      connected && !!(seat || (this.takesSeat && invitation));
    const error = await this.deliver({ action: 'join', name }, isReady).catch(asRoomError);
    if (error && error.code !== 'bad-request') noteFailure(error);
    else if (name !== undefined) snapshots.dispatch({ type: 'named', nameError: error ?? null });
  }

  readonly deliver = async (action: Action, isReady?: Delivery['isReady']): Promise<void> => {
    const { follower } = this;
    const { snapshots, address } = follower;
    const before = snapshots.get();
    const isPick = action.action === 'pick';
    if (isPick) unsentRound(address.room, roundOf(before));
    const mayRetry = (): boolean => follower.isFollowing;
    const error = await deliver(follower, action, { mayRetry, isReady }).catch(asRoomError);
    if (isPick && (!error || follower.isFollowing)) unsentRound(address.room, null);
    // For an action that the room has overtaken, the screen just shows the room as it now is.
    const isLate = error?.code === 'already-picked' || error?.code === 'match-over';
    const hasLostSeat = before.seat && snapshots.get().seat !== before.seat;
    if (error && !isLate && !hasLostSeat) throw error;
  };
}
