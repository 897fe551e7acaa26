// Who has come to a room, and who has gone from it.
import type { Seat } from '@roshambo/core/vanilla';
import { freeSeat, isComputer, withSeat, type Occupant, type Profile, type Room } from './room.js';

export function hasArrived(room: Room, seat: Seat): boolean {
  const occupant = room.seats[seat];
  return occupant ? !occupant.isExpected : isComputer(room, seat);
}

/** Notes that the seat's person is here. Whoever comes to a closed room has come too late. */
export function arrive(room: Room, seat: Seat, profile?: Profile): Room {
  const { isExpected, absence, profile: known } = room.seats[seat] ?? {};
  if (room.closed || !(isExpected || absence || (profile && !known))) return room;
  return withSeat(room, seat, {
    isExpected: undefined,
    absence: undefined,
    profile: known ?? profile,
  });
}

export function withAbsence(room: Room, seat: Seat, absence: Occupant['absence']): Room {
  const occupant = room.seats[seat];
  if (!occupant || occupant.absence === absence || room.closed) return room;
  return withSeat(room, seat, { absence });
}

/** Whether the clock is waiting to hear that the seat's person has this match on screen. */
export const isUnseen = (room: Room, seat: Seat): boolean =>
  !!room.pickSeconds && !room.closed && !freeSeat(room) && !room.seats[seat]?.hasSeenMatch;

export const seeMatch = (room: Room, seat: Seat): Room =>
  isUnseen(room, seat) ? withSeat(room, seat, { hasSeenMatch: true }) : room;
