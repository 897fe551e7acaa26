import type { Seat } from '@roshambo/core';
import { joinRoom, readRoom, RoomError, type RoomState } from '@roshambo/online/client';
import { useEffect, useState } from 'react';
import { gameServer } from './game-server.js';
import { updateRoom, type KeptRoom } from './kept-rooms.js';
import { summaryOf } from './news.js';

const POLL_MS = 5000;

/** A room as this browser's seat sees it, or why it could not be read. */
export type RoomStatus =
  (RoomState & { seat: Seat }) | 'unreachable' | 'expired' | 'no-seat' | 'no-server';

/** Whether this browser can play no more in the room, so that nobody is left waiting for it. */
export const isFinished = (status: RoomStatus): boolean =>
  typeof status === 'string' ? status !== 'unreachable' : status.isOver;

/** Reads a room, and brings what is kept of it up to date. */
async function read(room: string): Promise<RoomStatus> {
  if (!gameServer) return 'no-server';
  try {
    const state = await readRoom({ server: gameServer, room });
    updateRoom(summaryOf(room, state, state.seat));
    return state;
  } catch (error) {
    const code = error instanceof RoomError && error.code;
    if (code === 'no-room') return 'expired';
    return code === 'forbidden' ? 'no-seat' : 'unreachable';
  }
}

/** How some rooms stand, and the way to leave one. */
export interface RoomStatuses {
  /** By room. One that is missing has not been answered for yet. */
  statuses: Partial<Record<string, RoomStatus>>;
  /** Closes a room for good. Resolves with how it then stands. */
  leave(room: string): Promise<RoomStatus>;
}

/** Reads each room, and again every few seconds until it is finished. A friend sees nothing of it. */
export function useRoomStatuses(rooms: KeptRoom[]): RoomStatuses {
  const [statuses, setStatuses] = useState<RoomStatuses['statuses']>({});

  async function refresh(room: string): Promise<RoomStatus> {
    const status = await read(room);
    setStatuses((known) => {
      // A slow answer from before the room was left must not open it again.
      const old = known[room];
      return old && isFinished(old) ? known : { ...known, [room]: status };
    });
    return status;
  }

  // As text, so that only another set of rooms starts again.
  const ids = rooms
    .map(({ room }) => room)
    .sort()
    .join(' ');
  useEffect(() => {
    let isOpen = true;
    async function poll(room: string): Promise<void> {
      while (isOpen && (document.hidden || !isFinished(await refresh(room)))) {
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    }
    if (ids) ids.split(' ').forEach(poll);
    return () => void (isOpen = false);
  }, [ids]);

  async function leave(room: string): Promise<RoomStatus> {
    // Read first, since joining would give a free seat to a browser that has lost its own.
    const status = await refresh(room);
    if (!gameServer || status === 'unreachable' || isFinished(status)) return status;
    try {
      const source = await joinRoom({ server: gameServer, room });
      await source.leave().finally(source.close);
    } catch {
      // The server may have it all the same, which the next poll shows.
    }
    return refresh(room);
  }

  return { statuses, leave };
}
