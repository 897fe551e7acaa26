// A room's rules, as pure functions. Each returns the room that it was given if nothing changes.
import { countRounds, NO_SCORE, writeRound, type Score } from '@roshambo/core/internal';
import { otherSeat, parseMove, SEATS } from '@roshambo/core/vanilla';
import type { Closed, SavedGame, Seat } from '@roshambo/core/vanilla';
import { RoomError } from '../../error.js';
import type { Action, Moment } from '../../protocol.js';
import { addRounds, presentMatch, winnerByRounds } from './score.js';

/** Who a player is, by the host's word. */
export interface Profile {
  /** Your own id for them. It is stored with the room, and only `onResult` is given it. */
  id: string;
  /** The name to show, which they cannot change. Left out: they choose their own. */
  name?: string;
}

/** The person in a seat. */
export interface Occupant {
  /** The SHA-256 of the player's key or sign-in, in hex. */
  readonly player: string;
  readonly name: string;
  readonly pick: string | null;
  readonly wantsRematch: boolean;
  /** `missed` by one process, and `away` once no other has said that they are with it. */
  readonly absence?: 'missed' | 'away';
  /** The seat is reserved for them, and they have yet to come. */
  readonly isExpected?: true;
  /** In a room with a clock, a page has said that it shows the present match, with both seats taken. */
  readonly hasSeenMatch?: boolean;
  readonly profile?: Profile;
}

/** A match that has ended, and that the host has not yet taken. */
export interface Result {
  readonly id: string;
  readonly match: number;
  readonly byClosing: boolean;
  readonly endedAt: number;
  /** How many calls with it have failed. */
  readonly tries: number;
  /** When the next call may be made. */
  readonly due: number;
  /** Who played, kept here so that every call tells the same. */
  readonly people: Record<Seat, { name: string; id: string | null }>;
}

/** A room as it is stored. Times are in milliseconds since 1970. Each format has a fixture. */
export interface Room {
  readonly format: 3;
  /** Random, unlike an id that the host has chosen, which a later room may have too. */
  readonly uid: string;
  readonly save: SavedGame;
  /** Of the present match, so that no pick has to replay it. */
  readonly score: Score;
  /** The strategy in the second seat, or null for a person. */
  readonly opponent: string | null;
  readonly canRematch: boolean;
  readonly spectators?: boolean;
  readonly pickSeconds?: number;
  /** The host's names for the seats, in order. They hide the players' own. */
  readonly names?: readonly string[];
  readonly meta?: unknown;
  readonly seats: Readonly<Record<Seat, Occupant | null>>;
  readonly closed?: Closed & { readonly winner: Seat | null };
  /** When the waiting round times out. */
  readonly deadline?: number;
  /** How many times this round has been given a new deadline. */
  readonly lastCalls?: number;
  /** When a process last attended to the present last call. */
  readonly attendedAt?: number;
  /** The server has failed a request during the present last call, so another follows it. */
  readonly isHeld?: true;
  readonly closesAt?: number;
  /** A process with `onResult` has made or written this room. */
  readonly wantsResults?: true;
  readonly results?: readonly Result[];
  /** Until this time, one process is giving the results to the host, and the others wait. */
  readonly claimedUntil?: number;
}

export const bySeat = <Value>(valueOf: (seat: Seat) => Value): Record<Seat, Value> => ({
  player1: valueOf('player1'),
  player2: valueOf('player2'),
});

export const occupant = (player: string, name = ''): Occupant => ({
  player,
  name: name.trim(),
  pick: null,
  wantsRematch: false,
});

export const withSeat = (room: Room, seat: Seat, changes: Partial<Occupant>): Room => ({
  ...room,
  seats: { ...room.seats, [seat]: { ...room.seats[seat], ...changes } },
});

/** The room with these changes, and nothing waiting. */
function movedOn(room: Room, changes: Partial<Room>, toSeats?: Partial<Occupant>): Room {
  const cleared = (seat: Seat): Occupant | null =>
    room.seats[seat] && { ...room.seats[seat], pick: null, wantsRematch: false, ...toSeats };
  return { ...room, ...changes, seats: bySeat(cleared) };
}

export const findSeat = (room: Room, player: string): Seat | undefined =>
  SEATS.find((seat) => room.seats[seat]?.player === player);

export function seatOf(room: Room, player: string): Seat {
  const seat = findSeat(room, player);
  if (!seat) throw new RoomError('forbidden', 'You have no seat in this room.');
  return seat;
}

export const nameIn = ({ names, seats }: Room, seat: Seat): string =>
  names?.[SEATS.indexOf(seat)] || seats[seat]?.profile?.name || seats[seat]?.name || '';

export const isComputer = (room: Room, seat: Seat): boolean =>
  seat === 'player2' && !!room.opponent;

export const freeSeat = (room: Room): Seat | undefined =>
  SEATS.find((seat) => !room.seats[seat] && !isComputer(room, seat));

export const hasSeatOnOffer = (room: Room): boolean => !!freeSeat(room) && !room.closed;

/** Whether nothing more can be played: the room is closed, or won with no rematch allowed. */
export const isOver = (room: Room): boolean =>
  !!room.closed || (!room.canRematch && !!winnerByRounds(room));

/** The refusal of a newcomer, with what they can do instead. */
export function roomFull(room: Room, canWatch: boolean): RoomError {
  const message = room.closed ? 'This game is over.' : 'This room already has two players.';
  // An invitation that was withdrawn has nothing to watch.
  const details = { isOver: !!room.closed, canWatch: canWatch && !freeSeat(room) };
  return new RoomError('room-full', message, details);
}

/** The seat that a newcomer would get. Throws `room-full`. */
export function seatOnOffer(room: Room): Seat {
  const seat = freeSeat(room);
  if (!seat || room.closed) throw roomFull(room, !!room.spectators);
  return seat;
}

export function join(room: Room, player: string, name: string | undefined): Room {
  const own = findSeat(room, player);
  if (!own) return withSeat(room, seatOnOffer(room), occupant(player, name));
  const isRenamed = name !== undefined && name.trim() !== room.seats[own]?.name;
  return isRenamed ? withSeat(room, own, { name: name.trim() }) : room;
}

/** Whether a moment is over. One that has not come is refused, as is any in a closed room. */
export function isPast(room: Room, { match, round }: Moment): boolean {
  const [, played] = room.save.matches[match - 1] ?? [];
  const hasStarted = played !== undefined && round <= played + 1;
  if (hasStarted && (match < room.save.matches.length || round <= played)) return true;
  if (room.closed) throw new RoomError('match-over', 'The room is closed.');
  if (hasStarted) return false;
  throw new RoomError('bad-request', `Round ${round} of match ${match} has not started.`);
}

export function pick(
  room: Room,
  player: string,
  action: Extract<Action, { action: 'pick' }>,
  chooseForComputer: () => string,
  maxRounds: number,
): Room {
  const seat = seatOf(room, player);
  if (action.seat !== seat) throw new RoomError('forbidden', `Your seat is ${seat}.`);
  const { rules, matches, rounds } = room.save;
  const move = parseMove(rules, action.move);
  const waiting = room.seats[seat]?.pick;
  if (isPast(room, action) || waiting === move) return room;
  if (waiting) throw new RoomError('already-picked', 'You have picked. Wait for the other player.');
  if (winnerByRounds(room)) throw new RoomError('match-over', 'The match is over.');
  if (countRounds(rules, rounds) >= maxRounds) {
    throw new RoomError('too-many', `A room holds ${maxRounds} rounds. Make a new one.`);
  }

  const answer = room.opponent ? chooseForComputer() : room.seats[otherSeat(seat)]?.pick;
  if (!answer) return withSeat(room, seat, { pick: move });
  const [player1, player2] = seat === 'player1' ? [move, answer] : [answer, move];
  const [bestOf, played] = presentMatch(room.save);
  const save = {
    ...room.save,
    matches: matches.with(-1, [bestOf, played + 1]),
    rounds: rounds + writeRound(rules, player1, player2),
  };
  return movedOn(room, { save, score: addRounds(room.score, save, 1) });
}

export function rematch(room: Room, player: string, moment: Moment): Room {
  const seat = seatOf(room, player);
  if (isPast(room, moment) || room.seats[seat]?.wantsRematch) return room;
  if (!room.canRematch) throw new RoomError('forbidden', 'This room allows no rematch.');
  if (!winnerByRounds(room)) throw new RoomError('bad-request', 'The match is not over yet.');
  if (!room.opponent && !room.seats[otherSeat(seat)]?.wantsRematch) {
    return withSeat(room, seat, { wantsRematch: true });
  }
  const matches = room.save.matches.concat([[presentMatch(room.save)[0], 0]]);
  return movedOn(
    room,
    { save: { ...room.save, matches }, score: NO_SCORE },
    { hasSeenMatch: false },
  );
}

/** Closes the room for good. A finished match keeps its winner. */
export function close(room: Room, closed: Closed, winner: Seat | null): Room {
  if (room.closed) return room;
  return movedOn(room, { closed: { ...closed, winner: winnerByRounds(room) ?? winner } });
}

/** Before a match's first round is played, leaving calls it off. Its leaver may never have opened it. */
export function leave(room: Room, player: string): Room {
  const by = seatOf(room, player);
  const [, played] = presentMatch(room.save);
  return played ? forfeit(room, by, 'left') : close(room, { reason: 'left', by }, null);
}

/** Closes the room because of `seat`, who loses if there is a match to lose. */
export function forfeit(room: Room, seat: Seat, reason: Closed['reason']): Room {
  const canBeWon = presentMatch(room.save)[0] && !freeSeat(room);
  return close(room, { reason, by: seat }, canBeWon ? otherSeat(seat) : null);
}
