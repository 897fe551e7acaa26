import type { Seat } from '@roshambo/core';
import { joinRoom, readRoom, type RoomState } from '@roshambo/online/client';
import { useEffect, useState } from 'react';
import { gameServer } from './game-server.js';
import { updateRoom, type KeptRoom } from './kept-rooms.js';
import { isOver, summaryOf } from './news.js';

const READ_AGAIN_MS = 5000;

/** A room as this browser's seat sees it, or why it could not be read. */
export type Reading =
  (RoomState & { seat: Seat }) | 'unreachable' | 'expired' | 'no-seat' | 'no-server';

/** Whether this browser can play no more in the room, so that nobody is left waiting for it. */
export const isFinished = (reading: Reading): boolean =>
  typeof reading === 'string' ? reading !== 'unreachable' : isOver(reading);

/** Reads a room, and brings what is kept of it up to date. */
async function read(room: string): Promise<Reading> {
  if (!gameServer) return 'no-server';
  try {
    const state = await readRoom({ server: gameServer, room });
    updateRoom(summaryOf(room, state, state.seat));
    return state;
  } catch (error) {
    const { code } = Object(error);
    if (code === 'no-room') return 'expired';
    return code === 'forbidden' ? 'no-seat' : 'unreachable';
  }
}

/** How some rooms stand, and the way to leave one. */
export interface Readings {
  /** By room. One that is missing has not been answered for yet. */
  readings: Partial<Record<string, Reading>>;
  /** Closes a room for good. Resolves with how it then stands. */
  leave(room: string): Promise<Reading>;
}

/** Reads each room, and again every few seconds until it is finished. A friend sees nothing of it. */
export function useReadings(rooms: KeptRoom[]): Readings {
  const [readings, setReadings] = useState<Readings['readings']>({});

  async function refresh(room: string): Promise<Reading> {
    const reading = await read(room);
    setReadings((known) => {
      // A slow answer from before the room was left must not open it again.
      const old = known[room];
      return old && isFinished(old) ? known : { ...known, [room]: reading };
    });
    return reading;
  }

  // As text, so that only another set of rooms starts again.
  const ids = rooms
    .map(({ room }) => room)
    .sort()
    .join(' ');
  useEffect(() => {
    let isOpen = true;
    async function keepReading(room: string): Promise<void> {
      while (isOpen && (document.hidden || !isFinished(await refresh(room)))) {
        await new Promise((resolve) => setTimeout(resolve, READ_AGAIN_MS));
      }
    }
    if (ids) ids.split(' ').forEach(keepReading);
    return () => void (isOpen = false);
  }, [ids]);

  async function leave(room: string): Promise<Reading> {
    // Read first, since joining would give a free seat to a browser that has lost its own.
    const reading = await refresh(room);
    if (!gameServer || reading === 'unreachable' || isFinished(reading)) return reading;
    try {
      const source = await joinRoom({ server: gameServer, room });
      await source.leave().finally(source.close);
    } catch {
      // The server may have it all the same, which the next reading shows.
    }
    return refresh(room);
  }

  return { readings, leave };
}
