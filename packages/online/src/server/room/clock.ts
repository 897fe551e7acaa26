// A room's deadline for a pick, and its time to close. A late pick gains nothing, since the other
// pick is secret. So when in doubt, the clock waits. All that it goes by is stored in the room,
// since the process that began a last call may not be there at its end.
import { otherSeat, SEATS, type Seat } from '@roshambo/core/vanilla';
import type { Moment } from '../../protocol.js';
import { hasSeenMatch } from './attendance.js';
import { close, forfeit, isPast, seatOf, type Room } from './room.js';

/** Long enough for a request that is on its way to arrive. */
const MARGIN_MS = 2000;
/** Outlasts a client's longest wait between two tries, which is a timeout and then a pause. */
const LAST_CALL_MS = 15_000;
/** If no process attends to a last call for this long, the server may have been down. */
const OUTAGE_MS = 6000;
/** So that a server that keeps failing still ends a match. */
const MAX_LAST_CALLS = 20;

/** The seat that the clock runs against: it has seen this match, and the other has picked. */
const seatOnClock = (room: Room): Seat | undefined =>
  SEATS.find((seat) => room.seats[otherSeat(seat)]?.pick && hasSeenMatch(room, seat));

/** When the room closes. A deadline that comes first is played out, with its last calls. */
export const closingTime = ({
  closesAt,
  deadline = Infinity,
  lastCalls,
}: Room): number | undefined => (lastCalls || deadline < (closesAt ?? 0) ? undefined : closesAt);

/** When the deadline next needs attention, if there is one. */
function deadlineDue({ deadline = Infinity, lastCalls, attendedAt = 0 }: Room): number {
  if (!lastCalls) return deadline + MARGIN_MS;
  return Math.min(attendedAt + MARGIN_MS, attendedAt < deadline ? deadline : Infinity);
}

/** The times at which `keepTime` has work to do, unless something happens first. */
export const clockTimes = (room: Room): number[] =>
  room.closed ? [] : [deadlineDue(room), closingTime(room) ?? Infinity].filter(Number.isFinite);

/** Starts the clock when it has someone to run against, and stops it otherwise. */
export function withDeadline(room: Room, now: number): Room {
  if (!room.pickSeconds) return room;
  return seatOnClock(room)
    ? { ...room, deadline: room.deadline ?? now + Math.ceil(1000 * room.pickSeconds) }
    : {
        ...room,
        deadline: undefined,
        lastCalls: undefined,
        attendedAt: undefined,
        isHeld: undefined,
      };
}

/** A player's page says that their time is up, with no pick on its way. */
export function timeOut(room: Room, player: string, moment: Moment, now: number): Room {
  const seat = seatOf(room, player);
  const isUp = seat === seatOnClock(room) && now >= (room.deadline ?? Infinity);
  return isUp && !isPast(room, moment) ? forfeit(room, seat, 'timeout') : room;
}

/** The server has failed a request for this room, which may have been the missing pick. */
export const holdClock = (room: Room): Room =>
  room.lastCalls && !room.isHeld ? { ...room, isHeld: true } : room;

/** Does what the time calls for: it closes the room, or begins, attends to or ends a last call. */
export function keepTime(room: Room, now: number): Room {
  if (now >= (closingTime(room) ?? Infinity))
    return close(room, { reason: 'timeout', by: null }, null);
  if (room.closed || now < deadlineDue(room)) return room;

  const { deadline = Infinity, lastCalls = 0, attendedAt = 0, isHeld } = room;
  const isOwedCall = now > attendedAt + OUTAGE_MS || (isHeld && now >= deadline);
  if (isOwedCall && lastCalls < MAX_LAST_CALLS) {
    const lastCall = { deadline: now + LAST_CALL_MS, lastCalls: lastCalls + 1, isHeld: undefined };
    return { ...room, ...lastCall, attendedAt: now };
  }
  // The end is noted first and enforced later, so that a pick that a stall held up gets in between.
  const seat = seatOnClock(room);
  return seat && attendedAt >= deadline
    ? forfeit(room, seat, 'timeout')
    : { ...room, attendedAt: now };
}
