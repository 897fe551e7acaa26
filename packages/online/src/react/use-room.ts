'use client';

import type { Seat } from '@roshambo/core';
import { useEffect, useInsertionEffect, useMemo, useSyncExternalStore } from 'react';
import type { RoomOptions } from '../client/join-room.js';
import { ownKey } from '../client/key.js';
import type { RoomSource } from '../client/room-source.js';
import { ScreenClient } from '../client/screen-client.js';
import { roundOf, type RoomState } from '../client/snapshots.js';
import type { RoomError } from '../error.js';
import type { Terms, Watch } from '../protocol.js';

/** The room, and how to enter it. */
export interface UseRoomOptions extends RoomOptions {
  /** Gives a newcomer an `invitation`, and takes the seat only when they accept it. Defaults to true. */
  askToJoin?: boolean;
  /**
   * In a room that was made with `spectators`, `true` takes no seat. `auto` watches only if there is
   * no seat for this person, taken or on offer.
   */
  watch?: Watch;
}

/** A free seat, on offer. */
export interface Invitation extends Terms {
  /** Takes the seat, under this name or else the `name` option. It rejects if that is refused. */
  accept(name?: string): Promise<void>;
}

/** What `useRoom` returns. */
export interface LiveRoom {
  /** For `Game` or the hook. Until the room is joined, it is an empty game that takes no pick. */
  source: RoomSource;
  /** For the element that shows the game, so that the clock waits until it is in view. `OnlineBoard` sets it. */
  ref: (element: Element | null) => void;
  /** The player's seat. For a watcher, `player1`. */
  seat: Seat;
  /** `joining` until there is a seat, and `inviting` while the other is free. Only `failed` lasts, until `retry`. */
  status: 'joining' | 'inviting' | 'playing' | 'reconnecting' | 'failed';
  /** Why the room cannot be reached or joined, or else why `name` was refused, or null. */
  error: RoomError | null;
  /** The room as it stands, which no countdown holds back. */
  state: RoomState;
  /** The seat on offer to a newcomer, or null. */
  invitation: Invitation | null;
  /** Whether this person watches, and has no seat. */
  isWatching: boolean;
  /** False if the browser blocks the storage of its key, so that a reload would lose the seat. */
  isSeatKept: boolean;
  /** Whether this round's pick was lost with a reload before it arrived, and must be made again. */
  isPickLost: boolean;
  /** Whether this player has asked for a rematch, and the server has yet to answer. */
  isSendingRematch: boolean;
  /** Enters the room again after a refusal, as whoever is signed in now. */
  retry(): void;
}

function statusOf(
  { connected, joined, closed, error }: RoomState,
  isIn: boolean,
): LiveRoom['status'] {
  if (error && error.code !== 'unreachable') return 'failed';
  if (!isIn) return 'joining';
  if (!connected) return 'reconnecting';
  return joined || closed ? 'playing' : 'inviting';
}

/** Follows a room for as long as the component is mounted. A new `name` renames the player. */
export function useRoom(options: UseRoomOptions): LiveRoom {
  const { server, room, key, name, fetch, askToJoin = true, watch = false } = options;
  const client = useMemo(
    () => new ScreenClient({ server, room, key, watch }, !askToJoin && watch !== true),
    [server, room, key, askToJoin, watch],
  );
  const { follower, source } = client;

  // A `fetch` written inline must not start a new connection with each render.
  useInsertionEffect(() => void Object.assign(follower.address, { fetch }));
  useEffect(() => {
    if (name !== undefined && watch !== true) void client.join(name);
  }, [client, name, watch]);
  useEffect(() => {
    client.open();
    return client.source.close;
  }, [client]);

  const snapshot = useSyncExternalStore(
    source.subscribe,
    follower.snapshots.get,
    follower.snapshots.get,
  );
  const isSeatKept = useSyncExternalStore(
    source.subscribe,
    () => watch === true || key !== undefined || ownKey()[1],
    () => true,
  );
  const { state, seat, invitation, outbox } = snapshot;
  const status = statusOf(state, !!snapshot.room);
  const accept = (chosen = name): Promise<void> => client.deliver({ action: 'join', name: chosen });

  return {
    source,
    ref: follower.page.ref,
    seat: seat ?? 'player1',
    status,
    error: state.error ?? snapshot.nameError,
    state,
    invitation: askToJoin && status === 'joining' && invitation ? { ...invitation, accept } : null,
    isWatching: watch === true || (!!snapshot.room && !seat),
    isSeatKept,
    isPickLost:
      !!seat && snapshot.lostRound === roundOf(snapshot) && !state.picked[seat] && !state.isOver,
    isSendingRematch: outbox.some(({ action }) => action === 'rematch'),
    retry: () => client.retry(name),
  };
}
