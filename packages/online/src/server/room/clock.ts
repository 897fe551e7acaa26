// A room's deadline for a pick, and its time to close.
import { otherSeat, SEATS } from '@roshambo/core/vanilla';
import { close, forfeit, freeSeat, type Room } from './room.js';

/** How long a player has, after an outage, to get a pick through. */
const GRACE_MS = 10_000;
/** So that a process that starts anew for each request still ends a match. */
const MAX_PUT_OFF = 3;

const pickMs = ({ pickSeconds = 0 }: Room): number => Math.ceil(1000 * pickSeconds);

/** The times at which the room will close, unless something happens first. */
export const closingTimes = ({ closed, deadline, closesAt }: Room): number[] =>
  closed ? [] : [deadline ?? [], closesAt ?? []].flat();

/** Starts the clock when a pick is waiting for someone who has a seat, and stops it otherwise. */
export function withDeadline(room: Room, now: number): Room {
  if (!room.pickSeconds) return room;
  const isWaiting = !freeSeat(room) && SEATS.some((seat) => room.seats[seat]?.pick);
  return isWaiting
    ? { ...room, deadline: room.deadline ?? now + pickMs(room) }
    : { ...room, deadline: undefined, putOff: undefined };
}

/**
 * Closes the room if its time has come. `workingSince` is when this process last came into working
 * order: if that was just now, the player may have been trying to pick, and gets more time.
 */
export function keepTime(room: Room, now: number, workingSince: number): Room {
  const { deadline = Infinity, closesAt = Infinity, putOff: times = 0 } = room;
  if (room.closed || now < Math.min(deadline, closesAt)) return room;
  if (closesAt < deadline) return close(room, { reason: 'timeout', by: null }, null);

  const wasInThisRound = times > 0 || workingSince > deadline - pickMs(room);
  if (wasInThisRound && now - workingSince < GRACE_MS && times < MAX_PUT_OFF) {
    return { ...room, deadline: now + GRACE_MS, putOff: times + 1 };
  }
  const picked = room.seats.player1?.pick ? 'player1' : 'player2';
  return forfeit(room, otherSeat(picked), 'timeout');
}
