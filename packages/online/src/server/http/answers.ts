// What a request of a room gets, once it is known who is asking.
import { RoomError } from '../../error.js';
import { MAX_ROOMS_IN_STREAM, type Answer } from '../../protocol.js';
import type { Place, Presence } from '../live/presence.js';
import type { ResultQueue } from '../live/result-queue.js';
import type { Rooms } from '../live/rooms.js';
import type { Streams } from '../live/streams.js';
import { arrive, seeMatch } from '../room/attendance.js';
import { timeOut } from '../room/clock.js';
import type { Revision } from '../room/revision.js';
import { findSeat, isOver, join, leave, pick, rematch, seatOf } from '../room/room.js';
import type { Profile, Room } from '../room/room.js';
import { termsOf, updateFor } from '../room/views.js';
import type { Access, Person } from './access.js';
import { isOutage } from './guards.js';
import type { RoomRequest } from './requests.js';

interface Parts {
  rooms: Rooms;
  results: ResultQueue;
  presence: Presence;
  streams: Streams;
  access: Access;
  chooseForComputer(id: string, room: Room): string;
  maxRounds: number;
}

export interface Answers {
  act(person: Person, request: RoomRequest): Promise<Answer>;
  stream(person: Person, request: Request): Promise<Response>;
}

const NO_ROOM_NAMED =
  'A GET needs ?play= or ?watch=. If this was a POST that a proxy redirected, as to add a closing slash, use the address that it leads to.';

/** Whether a request shows that a player is at their seat. A look from a hidden page does not. */
const isAtSeat = (request: RoomRequest): boolean =>
  request.action !== 'look' || (!!request.visible && request.watch !== true);

export function answers(parts: Parts): Answers {
  const { rooms, results, presence, streams, access, chooseForComputer, maxRounds } = parts;

  function apply(room: Room, player: string, request: RoomRequest): Room {
    switch (request.action) {
      case 'join':
        return join(room, player, request.name);
      case 'pick':
        return pick(room, player, request, () => chooseForComputer(request.room, room), maxRounds);
      case 'rematch':
        return rematch(room, player, request);
      case 'leave':
        return leave(room, player);
      case 'timeout':
        return timeOut(room, player, request, Date.now());
      case 'look':
        return room;
    }
  }

  /** Asks the host before the change, so that a slow answer holds up nobody else in the room. */
  async function askHost(person: Person, request: RoomRequest): Promise<Profile | undefined> {
    const { room } = rooms.recent(request.room) ?? (await rooms.read(request.room));
    const seat = findSeat(room, person.player);
    if (!seat && request.action === 'join') await access.admit(person, request.room, room);
    const isFirstComing = seat
      ? isAtSeat(request) && !room.seats[seat]?.profile && !room.closed
      : request.action === 'join';
    return isFirstComing ? access.profileOf(person.identity) : undefined;
  }

  const carryOut = (person: Person, request: RoomRequest): Promise<Revision> =>
    results.after(request.room, () => changeRoom(person, request));

  async function changeRoom(person: Person, request: RoomRequest): Promise<Revision> {
    const profile = access.asksHost ? await askHost(person, request) : undefined;
    function noteArrival(room: Room): Room {
      const seat = findSeat(room, person.player);
      if (!seat || !isAtSeat(request)) return room;
      const arrived = arrive(room, seat, profile);
      return request.visible === false ? arrived : seeMatch(arrived, seat, request.match);
    }
    // Before the action, since it may close the room, and after it, since it may give the seat.
    return rooms.change(request.room, (room) =>
      noteArrival(apply(noteArrival(room), person.player, request)),
    );
  }

  async function act(person: Person, request: RoomRequest): Promise<Answer> {
    const { player } = person;
    const revision = await carryOut(person, request);
    const { room } = revision;
    const watch = request.action === 'look' && request.watch;
    const seat = (watch !== true && findSeat(room, player)) || null;
    if (!seat && (await access.admit(person, request.room, room, watch)) === 'player') {
      return { invitation: termsOf(room, await access.profileOf(person.identity)) };
    }
    // A hidden watcher counts towards the limit too. Any number may read a game that is over.
    const isPresent = (!seat || isAtSeat(request)) && !isOver(room);
    if (isPresent) presence.see({ id: request.room, player, seat });
    return updateFor(revision, seat, Date.now(), request.known);
  }

  /** Someone's place in a stream. Throws if they may have none. */
  async function placeIn(id: string, person: Person, watch: boolean): Promise<[Place, Revision]> {
    const { player } = person;
    // A stream says that its page is open, but not that any match is on screen.
    const look = { action: 'look', room: id, watch, visible: true, match: 0 } as const;
    const revision = await carryOut(person, look);
    if (watch) await access.admit(person, id, revision.room, true);
    const place = { id, player, seat: watch ? null : seatOf(revision.room, player) };
    presence.see(place);
    return [place, revision];
  }

  async function stream(person: Person, { url, signal }: Request): Promise<Response> {
    const query = new URL(url).searchParams;
    const [played, watched] = [query.getAll('play'), query.getAll('watch')];
    if (!played.length && !watched.length) {
      throw new RoomError('bad-request', NO_ROOM_NAMED);
    }
    if (played.length + watched.length > MAX_ROOMS_IN_STREAM) {
      throw new RoomError('too-many', `A stream carries ${MAX_ROOMS_IN_STREAM} rooms.`);
    }
    const outcomes = await Promise.allSettled([
      ...[...new Set(played)].map((id) => placeIn(id, person, false)),
      ...[...new Set(watched)].map((id) => placeIn(id, person, true)),
    ]);
    const places = outcomes.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
    const errors = outcomes.flatMap((each) => (each.status === 'rejected' ? [each.reason] : []));
    const outage = errors.find(isOutage);
    if (outage) throw outage;
    // A room that is refused is left out, and its client learns why when it asks.
    if (places.length) return streams.open(places, signal);
    throw (
      errors.find(({ code }) => code === 'too-many') ??
      new RoomError('forbidden', 'You may follow none of these rooms.')
    );
  }

  return { act, stream };
}
