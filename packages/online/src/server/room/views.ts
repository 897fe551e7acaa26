// What each person may know of a room. A waiting pick goes to its own seat, and nowhere else.
import { countRounds } from '@roshambo/core/internal';
import { defaultName, otherSeat, SEATS } from '@roshambo/core/vanilla';
import type { MatchState, Seat } from '@roshambo/core/vanilla';
import { Mirror } from '../../mirror.js';
import type { Standing, Terms, Update } from '../../protocol.js';
import { hasArrived, isUnseen } from './attendance.js';
import { closingTime } from './clock.js';
import type { Revision } from './revision.js';
import {
  bySeat,
  freeSeat,
  isComputer,
  isOver,
  seatOnOffer,
  type Profile,
  type Result,
  type Room,
} from './room.js';
import { presentMatch } from './score.js';

/** The game as the host is told it. */
export type HostState = MatchState & Pick<Standing, 'arrived'>;

/** How a match ended. */
export interface MatchResult<Meta = unknown> {
  /** The same each time that this result comes, and never another's. */
  id: string;
  /** The room's id. */
  room: string;
  /** When the server stored the end, in milliseconds since 1970. It is the same in every call. */
  endedAt: number;
  /** What the room was made with. */
  meta: Meta;
  /** Each seat's id, from `profileOf`. Null for the computer, for someone who never came, and without `profileOf`. */
  players: Record<Seat, string | null>;
  /** The game as it stood when the match ended. */
  state: HostState;
}

export const nameIn = ({ names, seats }: Room, seat: Seat): string =>
  names?.[SEATS.indexOf(seat)] || seats[seat]?.profile?.name || seats[seat]?.name || '';

const playerIn = (
  room: Room,
  seat: Seat,
  name = nameIn(room, seat),
): MatchState['players'][Seat] => ({
  name: name || defaultName(seat, isComputer(room, seat)),
  isComputer: isComputer(room, seat),
});

function standingFor(room: Room, viewer: Seat | null): Update['standing'] {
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

/** The whole game, for the host. It is replayed each time, so that no process keeps its rounds. */
export function stateOf(room: Room): HostState {
  const mirror = new Mirror(room.save.rules, presentMatch(room.save)[0]);
  mirror.playOn(room.save.rounds, room.save.matches.length);
  const standing = standingFor(room, null);
  return Object.freeze({ ...mirror.stateWith(standing), arrived: standing.arrived });
}

/**
 * Makes the function that tells a result as its match ended, whatever has been played since. Give
 * it a room's results oldest first: it replays the room once for them all.
 */
export function resultTeller(id: string, room: Room): (result: Result) => MatchResult {
  const { rules, matches, rounds } = room.save;
  const digitsInRound = rounds.length / (countRounds(rules, rounds) || 1);
  const mirror = new Mirror(rules, presentMatch(room.save)[0]);
  let replayed = 0;

  return ({ id: resultId, match, byClosing, endedAt, people }) => {
    for (const [, played] of matches.slice(replayed, match)) {
      const from = mirror.rounds.length * digitsInRound;
      mirror.playOn(rounds.slice(from, from + played * digitsInRound), ++replayed);
    }
    const standing = {
      ...standingFor(byClosing ? room : { ...room, closed: undefined }, null),
      players: bySeat((seat) => playerIn(room, seat, people[seat].name)),
      picked: bySeat(() => false),
    };
    return {
      id: resultId,
      room: id,
      endedAt,
      meta: structuredClone(room.meta),
      players: bySeat((seat) => people[seat].id),
      state: Object.freeze({ ...mirror.stateWith(standing), arrived: standing.arrived }),
    };
  };
}
