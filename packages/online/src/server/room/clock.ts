// A room's deadline for a pick, and its time to close. A late pick gains nothing, since the other
// pick is secret. So when in doubt, the clock waits.
import { otherSeat, SEATS, type Seat } from '@roshambo/core/vanilla';
import type { Moment } from '../../protocol.js';
import { close, forfeit, isPast, seatOf, type Room } from './room.js';

/** Long enough for a page to say that its time is up, and for every process to read a due room. */
const MARGIN_MS = 2000;
/** Outlasts a client's longest wait between two tries, which is a timeout and then a pause. */
const LAST_CALL_MS = 15_000;
/** So that a server that keeps failing still ends a match. */
const MAX_LAST_CALLS = 20;

/** The seat that the clock runs against: it has seen this match, and the other has picked. */
const seatOnClock = ({ seats }: Room): Seat | undefined =>
  SEATS.find((seat) => seats[seat]?.hasSeenMatch && seats[otherSeat(seat)]?.pick);

/** When the deadline next needs attention, if there is one. */
function deadlineDue({ deadline = Infinity, lastCalls }: Room): number {
  // A last call is due before its end, so that a process that has failed can renew it before a
  // healthy one enforces it.
  return lastCalls ? deadline - MARGIN_MS : deadline + MARGIN_MS;
}

/** The times at which `keepTime` has work to do, unless something happens first. */
export const clockTimes = (room: Room): number[] =>
  room.closed ? [] : [deadlineDue(room), room.closesAt ?? Infinity].filter(Number.isFinite);

/** Starts the clock when it has someone to run against, and stops it otherwise. */
export function withDeadline(room: Room, now: number): Room {
  if (!room.pickSeconds) return room;
  return seatOnClock(room)
    ? { ...room, deadline: room.deadline ?? now + Math.ceil(1000 * room.pickSeconds) }
    : { ...room, deadline: undefined, lastCalls: undefined };
}

/** A player's page says that their time is up, with no pick on its way. */
export function timeOut(room: Room, player: string, moment: Moment, now: number): Room {
  const seat = seatOf(room, player);
  const isUp = seat === seatOnClock(room) && now >= (room.deadline ?? Infinity);
  return isUp && !isPast(room, moment) ? forfeit(room, seat, 'timeout') : room;
}

/**
 * Gives a last call, or closes the room, if its time has come. `failedAt` is when this process last
 * failed a request, which may have been the missing pick.
 */
export function keepTime(room: Room, now: number, failedAt: number): Room {
  const { deadline = Infinity, closesAt = Infinity, lastCalls = 0 } = room;
  if (now >= closesAt) return close(room, { reason: 'timeout', by: null }, null);
  if (room.closed || now < deadlineDue(room)) return room;

  const wasWorking = failedAt <= deadline - LAST_CALL_MS && now <= deadline + MARGIN_MS;
  if (!lastCalls || (!wasWorking && lastCalls < MAX_LAST_CALLS)) {
    return { ...room, deadline: now + LAST_CALL_MS, lastCalls: lastCalls + 1 };
  }
  const seat = seatOnClock(room);
  return seat && now >= deadline ? forfeit(room, seat, 'timeout') : room;
}
