// Who has come to a room, and who has gone from it.
import type { Seat } from '@roshambo/core/vanilla';
import { freeSeat, isComputer, withSeat } from './room.js';
import type { Occupant, Profile, Room } from './room.js';
import { presentMatch } from './score.js';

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

/** Whether the seat's person has had the present match on screen. A pick in it proves that. */
export function hasSeenMatch({ seats, save }: Room, seat: Seat): boolean {
  const [, played] = presentMatch(save);
  return played > 0 || !!seats[seat]?.pick || !!seats[seat]?.hasSeenMatch;
}

/** Whether the clock is waiting to hear that the seat's person has this match on screen. */
export const isUnseen = (room: Room, seat: Seat): boolean =>
  !!room.pickSeconds && !room.closed && !freeSeat(room) && !hasSeenMatch(room, seat);

/** A page has `match` on screen. Its request may be late, and the room in another match by now. */
export function seeMatch(room: Room, seat: Seat, match = room.save.matches.length): Room {
  return isUnseen(room, seat) && match === room.save.matches.length
    ? withSeat(room, seat, { hasSeenMatch: true })
    : room;
}
