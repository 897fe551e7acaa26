// What the host is asked about the people who come to a room.
import * as v from 'valibot';
import { RoomError } from '../../error.js';
import { findSeat, hasSeatOnOffer, roomFull, type Profile, type Room } from '../room/room.js';
import { isIdentity } from '../room/secrets.js';

/** Whoever sent a request. */
export interface Person {
  /** What `identify` gave. It may be a secret, so it is never stored. */
  identity: string;
  /** Its hash, by which rooms know them. */
  player: string;
}

/** Someone with no seat, who wants to come into a room. */
export interface Entry<Meta = unknown> {
  /** What `identify` returned for them, as a string. */
  player: string;
  /** The room's id. */
  room: string;
  /** What the room was made with. */
  meta: Meta;
  /** Whether they would take a seat, or watch. */
  as: 'player' | 'watcher';
}

interface Host {
  canEnter?(entry: Entry): boolean | Promise<boolean>;
  profileOf?(player: string): Profile | Promise<Profile>;
}

const profileSchema = v.object({ id: v.custom(isIdentity), name: v.nullish(v.string(), '') });

/** Puts the host's questions. Without `canEnter` and `profileOf`, it lets anyone in, unnamed. */
export class Access {
  /** Whether the host has anything to say. */
  readonly asksHost: boolean;
  readonly #host: Host;
  readonly #nameLength: number;

  constructor(host: Host, nameLength: number) {
    this.asksHost = !!(host.canEnter || host.profileOf);
    this.#host = host;
    this.#nameLength = nameLength;
  }

  /** Throws `forbidden` or `room-full` for someone who has no seat, and cannot come in as they ask. */
  async admit(person: Person, id: string, room: Room, as: Entry['as']): Promise<void> {
    if (findSeat(room, person.player)) return;
    const { canEnter = () => true } = this.#host;
    const may = async (as: Entry['as']): Promise<boolean> =>
      (as === 'player' || !!room.spectators) &&
      !!(await canEnter({
        player: person.identity,
        room: id,
        meta: structuredClone(room.meta),
        as,
      }));

    if (as === 'watcher') {
      if (!(await may('watcher'))) throw new RoomError('forbidden', 'You may not watch this game.');
    } else if (await may('player')) {
      if (!hasSeatOnOffer(room)) throw roomFull(room, await may('watcher'));
    } else {
      const canWatch = await may('watcher');
      throw new RoomError('forbidden', 'You may not play in this game.', { canWatch });
    }
  }

  async profileOf({ identity }: Person): Promise<Profile | undefined> {
    if (!this.#host.profileOf) return;
    const { success, output } = v.safeParse(profileSchema, await this.#host.profileOf(identity));
    if (!success) {
      throw new Error('profileOf must return { id, name }, with an id that is not empty.');
    }
    // The player cannot shorten this name, so it is cut, and not refused.
    const name = [...output.name.trim()].slice(0, this.#nameLength).join('');
    return { id: `${output.id}`, name };
  }
}
