'use client';

import type { Seat } from '@roshambo/core';
import { useEffect, useInsertionEffect, useMemo, useState, useSyncExternalStore } from 'react';
import {
  prepareRoom,
  type RoomOptions,
  type RoomSource,
  type RoomState,
} from '../client/join-room.js';
import type { RoomError } from '../error.js';

/** What `useRoom` returns. */
export interface LiveRoom {
  /** For `Game` or the hook. Until the room is joined, it is an empty game that takes no pick. */
  source: RoomSource;
  /** The player's seat. */
  seat: Seat;
  /** `inviting` while the other seat is free. Only `failed` is final. */
  status: 'joining' | 'inviting' | 'playing' | 'reconnecting' | 'failed';
  /** Why the room cannot be reached or joined, or null. */
  error: RoomError | null;
  /** The room as it stands, which no countdown holds back. */
  state: RoomState;
}

function statusOf({ connected, joined, error }: RoomState, hasSeat: boolean): LiveRoom['status'] {
  if (error && error.code !== 'unreachable') return 'failed';
  if (!hasSeat) return 'joining';
  if (!connected) return 'reconnecting';
  return joined ? 'playing' : 'inviting';
}

/** Joins a room for as long as the component is mounted. A new `name` renames the player. */
export function useRoom({ server, room, key, name, fetch }: RoomOptions): LiveRoom {
  // A `fetch` written inline must not start a new connection with each render.
  const [latest] = useState({ fetch });
  useInsertionEffect(() => void Object.assign(latest, { fetch }));
  const { store, source, connect } = useMemo(() => {
    const send: RoomOptions['fetch'] = (url, init) => (latest.fetch ?? globalThis.fetch)(url, init);
    return prepareRoom({ server, room, key, fetch: send });
  }, [server, room, key, latest]);

  useEffect(() => {
    // A name that cannot be sent now goes with the next reconnection.
    if (name !== undefined) source.rename(name).catch(() => {});
  }, [source, name]);
  useEffect(() => {
    connect();
    return source.close;
  }, [source, connect]);

  const state = useSyncExternalStore(source.subscribe, source.getState, source.getState);
  const status = statusOf(state, !!store.seat);
  return { source, seat: source.seat, status, error: state.error, state };
}
