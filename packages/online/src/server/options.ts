import type { Rules, Strategy } from '@roshambo/core/vanilla';
import type { RoomStore } from '../stores/store.js';
import type { Entry } from './http/access.js';
import type { Profile } from './room/room.js';
import type { MatchResult } from './room/replay.js';

/** How much a server allows. */
export interface Limits {
  /** The size of a request's body. Defaults to 4,096. */
  bodyBytes: number;
  /** The characters in a name. Defaults to 40. */
  nameLength: number;
  /** The rounds in a room, over all its matches. Defaults to 10,000. */
  rounds: number;
  /** The streams for one seat in one process, past which the oldest closes. Defaults to 8. */
  streamsPerSeat: number;
  /** The watchers of one room in one process. Defaults to 100. */
  watchers: number;
  /** The calls to `onResult` that one process has in flight. Defaults to 10. */
  resultsAtOnce: number;
  /** How long a room is kept after its last change, if nothing is due in it. Defaults to 30. */
  idleDays: number;
}

/** A misspelt name would otherwise leave a callback uncalled, or a limit unset, in silence. */
export function refuseUnknown(kind: string, unknown: object): void {
  const [name] = Object.keys(unknown);
  if (name) throw new TypeError(`createGameServer has no ${kind} "${name}".`);
}

/** The limits, with the default for any that is left out or undefined. */
export function limitsFrom({
  bodyBytes = 4096,
  nameLength = 40,
  rounds = 10_000,
  streamsPerSeat = 8,
  watchers = 100,
  resultsAtOnce = 10,
  idleDays = 30,
  ...unknown
}: Partial<Limits> = {}): Limits {
  refuseUnknown('limit', unknown);
  if (!(resultsAtOnce >= 1)) {
    throw new RangeError(`limits.resultsAtOnce is ${resultsAtOnce}. Give 1 or more.`);
  }
  return { bodyBytes, nameLength, rounds, streamsPerSeat, watchers, resultsAtOnce, idleDays };
}

/** An entry of `origins` as a browser would send it: in lower case, and with no closing slash. */
export function originOf(address: string): string {
  const { protocol, host } = URL.canParse(address) ? new URL(address) : { protocol: '', host: '' };
  // Not `origin`, which is "null" for an app's own scheme, such as capacitor://localhost.
  if (host) return `${protocol}//${host}`;
  throw new TypeError(`origins has "${address}". Give an address, such as "https://example.com".`);
}

/** Who is asking, or nobody. */
type Identity = string | number | null | undefined;

/** How a server is set up. */
export interface GameServerOptions<Meta = unknown> {
  /** Where rooms are kept: `sqliteRooms`, `postgresRooms` or `redisRooms`. */
  rooms: RoomStore;
  /** The rules on offer, by name. The first is the default. Left out: `classic` and `lizard-spock`. */
  rules?: Record<string, Rules>;
  /** The computer opponents on offer. Left out: `random` and `learning`. */
  strategies?: Strategy[];
  /** Says who is asking, by your own sign-in, in the key's place. Null is refused, and anything but a string or a number is an error. */
  identify?: (request: Request) => Identity | Promise<Identity>;
  /** Whether this request may make a room. It may throw a `RoomError` to say why not. */
  canCreate?: (request: Request) => boolean | Promise<boolean>;
  /** Whether someone who has no seat may see the invitation and join, or watch. Left out: anyone may. */
  canEnter?: (entry: Entry<Meta>) => boolean | Promise<boolean>;
  /** Who a player is. It is given what `identify` returned, when a seat is reserved for them, offered to them or taken. */
  profileOf?: (player: string) => Profile | Promise<Profile>;
  /**
   * Called for each match that ends, again and again until a call returns without throwing. So it
   * may come twice, with the same `id`.
   */
  onResult?: (result: MatchResult<Meta>) => unknown;
  /** Told of each failure of the store, a callback or the server. Defaults to `console.error`. */
  onError?: (error: Error) => unknown;
  /** Other sites whose pages may use this server, such as "https://example.com". */
  origins?: string[];
  /** Replacements for any of the limits. */
  limits?: Partial<Limits>;
}
