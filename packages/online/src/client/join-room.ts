// A room for a program, which gets a rejection where a screen would keep trying.
import type { Seat } from '@roshambo/core/vanilla';
import { RoomError } from '../error.js';
import type { Action, Watch } from '../protocol.js';
import { exchange, type Address } from './exchange.js';
import { Follower } from './follower.js';
import { deliver, isInvited } from './outbox.js';
import { asRoomError, type ServerOptions } from './request.js';
import { sourceOf, type RoomSource, type WatchedRoom } from './room-source.js';
import { Snapshots, type RoomState } from './snapshots.js';

const RETRIES = 3;

/** The room to join, and where. */
export interface RoomOptions extends ServerOptions {
  /** The room's id. */
  room: string;
  /** The player's name. Left out: as it was. */
  name?: string;
}

async function enter(address: Address, action: Action): Promise<RoomSource> {
  // A program's `fetch` may sign in as someone else, so it shares a stream only with its like.
  const follower = new Follower({ ...address }, address.fetch);
  const { snapshots, noteFailure } = follower;
  const send = (each: Action): Promise<void> =>
    deliver(follower, each, { mayRetry: (failures) => failures <= RETRIES });
  await send(action);
  snapshots.subscribe(() => isInvited(snapshots.get()) && send(action).catch(noteFailure));
  follower.start(true);
  return sourceOf(follower, send);
}

/** Takes the free seat, or returns to the player's own, and listens until `close`. */
export function joinRoom(options: RoomOptions): Promise<RoomSource> {
  return enter(options, { action: 'join', name: options.name });
}

/** Follows a room that was made with `spectators`, until `close`. It takes no seat. */
export function watchRoom(options: Omit<RoomOptions, 'name'>): Promise<WatchedRoom> {
  return enter({ ...options, watch: true }, { action: 'look', watch: true });
}

/**
 * Reads a room once, as the player's own seat sees it. It takes no seat, and is no sign of presence.
 * Throws `forbidden` for someone who has none.
 */
export function readRoom(
  options: Omit<RoomOptions, 'name'>,
): Promise<RoomState & { readonly seat: Seat }>;
/** With `watch`, someone who has no seat reads it as a watcher, if they may. Their `seat` is null. */
export function readRoom(
  options: Omit<RoomOptions, 'name'> & { watch?: Watch },
): Promise<RoomState & { readonly seat: Seat | null }>;
export async function readRoom(options: Address): Promise<RoomState & { seat: Seat | null }> {
  const snapshots = new Snapshots();
  await exchange(options, snapshots, { action: 'look', watch: options.watch }).catch((cause) => {
    if (asRoomError(cause).code !== 'room-full') throw cause;
  });
  const { room, state, seat } = snapshots.get();
  if (room) return { ...state, connected: true, seat };
  // An invitation has no game in it to read.
  if (options.watch === 'auto') return readRoom({ ...options, watch: true });
  throw new RoomError('forbidden', 'You have no seat in this room.');
}
