// What each person may know of a room. A waiting pick goes to its own seat, and nowhere else.
import { defaultName, otherSeat } from '@roshambo/core/vanilla';
import type { MatchState, Seat } from '@roshambo/core/vanilla';
import type { Terms, Update } from '../../protocol.js';
import { hasArrived, isUnseen } from './attendance.js';
import { closingTime } from './clock.js';
import type { Revision } from './revision.js';
import { bySeat, freeSeat, isComputer, isOver, nameIn, seatOnOffer } from './room.js';
import type { Profile, Room } from './room.js';
import { presentMatch } from './score.js';

export const playerIn = (
  room: Room,
  seat: Seat,
  name = nameIn(room, seat),
): MatchState['players'][Seat] => ({
  name: name || defaultName(seat, isComputer(room, seat)),
  isComputer: isComputer(room, seat),
});

export function standingFor(room: Room, viewer: Seat | null): Update['standing'] {
  const { seats, closed } = room;
  return {
    players: bySeat((seat) => playerIn(room, seat)),
    picked: bySeat((seat) => !!seats[seat]?.pick),
    joined: !freeSeat(room),
    arrived: bySeat((seat) => hasArrived(room, seat)),
    wantsRematch: bySeat((seat) => !!seats[seat]?.wantsRematch),
    canRematch: room.canRematch && !closed,
    closed: closed ? { reason: closed.reason, by: closed.by } : null,
    winner: closed?.winner,
    ownPick: (viewer && seats[viewer]?.pick) ?? null,
    away: bySeat((seat) => !closed && seats[seat]?.absence === 'away'),
    spectators: !!room.spectators,
    isOver: isOver(room),
  };
}

/** The room for a seat or a watcher that has `known` digits of its rounds, or has nothing yet. */
export function updateFor(
  revision: Revision,
  seat: Seat | null,
  now: number,
  known?: number,
): Update {
  const { version, room, checksum } = revision;
  const { rules, matches, rounds } = room.save;
  const from = Math.min(known ?? 0, rounds.length);
  const timeUntil = (time?: number): number | undefined =>
    time === undefined || room.closed ? undefined : Math.max(0, time - now);
  return {
    version,
    seat,
    standing: standingFor(room, seat),
    match: matches.length,
    rounds: rounds.slice(from),
    from,
    checksum,
    msLeft: timeUntil(room.deadline),
    pickSeconds: room.deadline && room.pickSeconds,
    msToClose: timeUntil(closingTime(room)),
    isUnseen: (seat && isUnseen(room, seat)) || undefined,
    setup: known === undefined ? { rules, bestOf: presentMatch(room.save)[0] } : undefined,
  };
}

/** The invitation, for someone with this `profile`. Throws `room-full` if there is none. */
export function termsOf(room: Room, profile?: Profile): Terms {
  const seat = seatOnOffer(room);
  return {
    from: nameIn(room, otherSeat(seat)),
    bestOf: presentMatch(room.save)[0],
    rules: room.save.rules,
    isNamedByHost: !!(nameIn(room, seat) || profile?.name),
  };
}
