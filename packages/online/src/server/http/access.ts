// Who is asking, and whether they may come into a room.
import * as v from 'valibot';
import { RoomError } from '../../error.js';
import { KEY_HEADER, type Watch } from '../../protocol.js';
import { within } from '../live/timeout.js';
import { findSeat, hasSeatOnOffer, roomFull, type Profile, type Room } from '../room/room.js';
import { hashOf, isIdentity } from '../room/secrets.js';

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
  identify?(request: Request): unknown;
  canEnter?(entry: Entry): boolean | Promise<boolean>;
  profileOf?(player: string): Profile | Promise<Profile>;
}

/** Half of a client's own timeout, so that it is told of the failure, and tries again. */
const HOST_MS = 5000;
/** A key is the whole proof of who a player is, so it must be too long to guess. */
const MIN_KEY_LENGTH = 16;

function keyOf(request: Request): string | null {
  const key = request.headers.get(KEY_HEADER);
  if (!key || key.length >= MIN_KEY_LENGTH) return key;
  const advice = `Use ${MIN_KEY_LENGTH} random characters or more, or give the server identify.`;
  throw new RoomError('bad-request', `key: ${advice}`);
}

const profileSchema = v.object({ id: v.custom(isIdentity), name: v.nullish(v.string(), '') });

/** Puts the host's questions. Without `canEnter` and `profileOf`, it lets anyone in, unnamed. */
export class Access {
  /** Whether the host has a say in who enters, or in their names. */
  readonly asksHost: boolean;
  readonly #host: Host;
  readonly #nameLength: number;

  constructor(host: Host, nameLength: number) {
    this.asksHost = !!(host.canEnter || host.profileOf);
    this.#host = host;
    this.#nameLength = nameLength;
  }

  async personOf(request: Request): Promise<Person> {
    const { identify } = this.#host;
    const identity = identify
      ? await within(HOST_MS, 'identify', () => identify(request))
      : keyOf(request);
    if (isIdentity(identity)) return { identity: `${identity}`, player: hashOf(`${identity}`) };
    if (!identity) throw new RoomError('forbidden', 'Send a key, or sign in.');
    const message = `identify must return a string, a number or null, not this ${typeof identity}.`;
    throw new RoomError('server-error', message);
  }

  /** How someone comes in who is not taking a seat of their own. Throws `forbidden` or `room-full`. */
  async admit(person: Person, id: string, room: Room, watch?: Watch): Promise<Entry['as']> {
    const { canEnter = () => true } = this.#host;
    async function may(as: Entry['as']): Promise<boolean> {
      if (findSeat(room, person.player)) return true;
      const entry = { player: person.identity, room: id, meta: structuredClone(room.meta), as };
      return !!(await within(HOST_MS, 'canEnter', () => canEnter(entry)));
    }

    const mayPlay = watch !== true && (await may('player'));
    if (mayPlay && hasSeatOnOffer(room)) return 'player';
    const canWatch = !!room.spectators && (await may('watcher'));
    if (watch && canWatch) return 'watcher';
    if (mayPlay) throw roomFull(room, canWatch);
    const message = `You may not ${watch === true ? 'watch' : 'play in'} this game.`;
    throw new RoomError('forbidden', message, { canWatch });
  }

  async profileOf(identity: string): Promise<Profile | undefined> {
    const { profileOf } = this.#host;
    if (!profileOf) return;
    const profile = await within(HOST_MS, 'profileOf', () => profileOf(identity));
    const { success, output } = v.safeParse(profileSchema, profile);
    if (!success) {
      throw new Error('profileOf must return { id, name }, with an id that is not empty.');
    }
    // The player cannot shorten this name, so it is cut between two letters, and not refused.
    let name = '';
    for (const { segment } of new Intl.Segmenter().segment(output.name.trim())) {
      if ([...(name + segment)].length > this.#nameLength) break;
      name += segment;
    }
    return { id: `${output.id}`, name };
  }
}
