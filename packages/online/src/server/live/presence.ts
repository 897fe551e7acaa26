import { SEATS, type Seat } from '@roshambo/core/vanilla';
import { RoomError } from '../../error.js';
import { withAbsence } from '../room/attendance.js';
import type { Room } from '../room/room.js';
import type { Rooms } from './rooms.js';

/** After this many ticks unseen a player is missed, and after one more they are away. */
const TICKS_TO_MISS = 3;
/** A player who is at another process is missed again this often, in case that one has stopped. */
const TICKS_TO_MISS_AGAIN = 10;

/** Someone's place in a room: a seat, or none for a watcher. */
export interface Place {
  id: string;
  player: string;
  seat: Seat | null;
}

interface Visitor {
  seat: Seat | null;
  streams: number;
  /** The ticks since they last had a stream, or asked from a visible page. */
  unseenFor: number;
}

const newVisitor = (seat: Seat | null): Visitor => ({ seat, streams: 0, unseenFor: 0 });

/** Who is at each room, in this process. */
export class Presence {
  readonly #rooms: Rooms;
  readonly #maxWatchers: number;
  /** By room, the two seats and then each watcher. */
  readonly #visitors = new Map<string, Map<string, Visitor>>();
  /** The rooms whose marks are being cleared. That reads the room, which must not start it again. */
  readonly #clearing = new Set<string>();

  constructor(rooms: Rooms, maxWatchers: number) {
    this.#rooms = rooms;
    this.#maxWatchers = maxWatchers;
    rooms.subscribe((id, { room }) => this.#speakUp(id, room));
  }

  /** Notes that someone is looking at a room. Throws `too-many` for one watcher too many. */
  see({ id, player, seat }: Place): Visitor {
    const visitors =
      this.#visitors.get(id) ?? new Map(SEATS.map((each) => [`${each}`, newVisitor(each)]));
    if (!seat && !visitors.has(player) && visitors.size - SEATS.length >= this.#maxWatchers) {
      const message = `A room takes ${this.#maxWatchers} watchers. Try again later.`;
      throw new RoomError('too-many', message);
    }
    const visitor = visitors.get(seat ?? player) ?? newVisitor(null);
    visitor.unseenFor = 0;
    this.#visitors.set(id, visitors.set(seat ?? player, visitor));
    return visitor;
  }

  /** Counts someone as present until the function that it returns is called. */
  stay(place: Place): () => void {
    const visitor = this.see(place);
    visitor.streams++;
    return () => void visitor.streams--;
  }

  tick(): void {
    for (const [id, visitors] of this.#visitors) {
      for (const [key, visitor] of visitors) {
        visitor.unseenFor = visitor.streams ? 0 : visitor.unseenFor + 1;
        if (!visitor.seat && visitor.unseenFor >= TICKS_TO_MISS) visitors.delete(key);
      }
      const unseenFor = (ticks: number): Seat[] =>
        SEATS.filter(
          (seat) => (visitors.get(seat)?.unseenFor ?? 0) % TICKS_TO_MISS_AGAIN === ticks,
        );
      this.#mark(id, unseenFor(TICKS_TO_MISS), undefined, 'missed');
      this.#mark(id, unseenFor(TICKS_TO_MISS + 1), 'missed', 'away');
      const isEmpty = [...visitors.values()].every((visitor) => visitor.unseenFor > TICKS_TO_MISS);
      if (isEmpty) this.#visitors.delete(id);
    }
  }

  /** Clears the mark of a player whom another process has missed, if they are here. */
  #speakUp(id: string, room: Room): void {
    const seats = SEATS.filter(
      (seat) => room.seats[seat]?.absence && this.#visitors.get(id)?.get(seat)?.streams,
    );
    if (!seats.length || room.closed || this.#clearing.has(id)) return;
    this.#clearing.add(id);
    const clear = (latest: Room, seat: Seat): Room => withAbsence(latest, seat, undefined);
    this.#rooms
      .change(id, (latest) => seats.reduce(clear, latest))
      .catch(() => {})
      .finally(() => this.#clearing.delete(id));
  }

  /** Moves the seats' absences on in one write, except any that someone has cleared meanwhile. */
  #mark(id: string, seats: Seat[], from: 'missed' | undefined, to: 'missed' | 'away'): void {
    const moveOn = (room: Room, seat: Seat): Room =>
      room.seats[seat]?.absence === from ? withAbsence(room, seat, to) : room;
    if (seats.length) this.#rooms.change(id, (room) => seats.reduce(moveOn, room)).catch(() => {});
  }
}
