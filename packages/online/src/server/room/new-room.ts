// Checks what a browser or the host asks for, and makes the room.
import { NO_SCORE } from '@roshambo/core/internal';
import { Match, type Rules, type Strategy } from '@roshambo/core/vanilla';
import * as v from 'valibot';
import { RoomError } from '../../error.js';
import { occupant, type Occupant, type Room } from './room.js';
import { nameSchema, parse, settingsSchema } from './schemas.js';
import { hashOf, isIdentity, newId } from './secrets.js';

const MAX_META_BYTES = 1024;

/** A room for the server to make. */
export interface NewRoom {
  /** The length of each match, positive and odd. Left out or null: no end. */
  bestOf?: number | null;
  /** The name of one of the server's sets of rules. Defaults to its first. */
  rules?: string;
  /** The name of one of the server's strategies. Left out: two people play. */
  opponent?: string;
  /** Who the seats are reserved for, in order: what `identify` returns, or else keys of 16 characters or more. */
  players?: (string | number)[];
  /** An id of your own: any text of 1 to 200 characters, without control characters. It needs `players` for every seat. */
  id?: string;
  /** The names of the seats, in order. Players cannot change them. */
  names?: string[];
  /** Up to 1 kB of JSON, which only `canEnter` and `onResult` are given. */
  meta?: unknown;
  /** Once one player has picked, the seconds that the other has, from when they have seen the match. Left out: no limit. */
  pickSeconds?: number;
  /** When the room closes, as a `Date` or in milliseconds. Nobody wins a match that it ends. */
  closesAt?: number | Date;
  /** Whether a rematch is allowed. Defaults to true. */
  rematch?: boolean;
  /** Whether anyone who has the room's id may watch. Defaults to false. */
  spectators?: boolean;
}

function refuse(message: string): never {
  throw new RoomError('bad-request', message);
}

function fitsAsJson(meta: unknown): boolean {
  try {
    const text = JSON.stringify(meta);
    return text !== undefined && new TextEncoder().encode(text).length <= MAX_META_BYTES;
  } catch {
    return false;
  }
}

/** What a server has to make rooms from. */
interface Offer {
  rules: Record<string, Rules>;
  strategies: Strategy[];
  nameLength: number;
}

/**
 * Makes the function that makes a room, or throws `bad-request` with the field at fault. A `creator`
 * is a player whose browser asks for the room, and so takes its first seat.
 */
export function roomMaker(offer: Offer): (request: NewRoom, creator?: Occupant) => Room {
  const oneOf = (names: string[]): v.GenericSchema<string> =>
    v.picklist(names, `Expected one of ${names.join(', ')}`);
  const rulesNames = Object.keys(offer.rules);
  const schema = v.strictObject(
    {
      ...settingsSchema,
      rules: v.nullish(oneOf(rulesNames), rulesNames[0]),
      opponent: v.nullish(oneOf(offer.strategies.map(({ name }) => name))),
      id: v.optional(
        v.pipe(
          v.string(),
          v.regex(/^\P{Cc}{1,200}$/u, 'Use 1 to 200 characters, and no control character'),
          // Half of a character fits in no address, and a store would take all such ids for one.
          v.regex(/^\P{Cs}*$/u, 'A character is cut in half'),
        ),
      ),
      players: v.nullish(
        v.array(v.custom(isIdentity, 'Give a string that is not empty, or a number')),
        [],
      ),
      names: v.optional(v.pipe(v.array(nameSchema(offer.nameLength)), v.maxLength(2))),
      closesAt: v.optional(
        v.pipe(
          v.union([v.number(), v.date()], 'Give a Date, or a time in milliseconds'),
          v.transform((time) => Math.ceil(Number(time))),
          v.safeInteger('Give a Date, or a time in milliseconds'),
        ),
      ),
      meta: v.optional(v.custom(fitsAsJson, `Give JSON of ${MAX_META_BYTES} bytes at most`)),
    },
    'A room has no such option',
  );

  return (request, creator) => {
    const { id, rules, bestOf, opponent = null, names, meta, ...rest } = parse(schema, request);
    const players = rest.players.map((player) => hashOf(`${player}`));
    const people = opponent ? 1 : 2;
    if (new Set(players).size < players.length || players.length > people) {
      refuse('players: Give one for each free seat at most.');
    }
    if (id !== undefined && players.length < people) {
      refuse('players: An id of your own can be guessed, so reserve every seat.');
    }
    const reserved = players.map((player): Occupant => ({ ...occupant(player), isExpected: true }));
    return {
      format: 3,
      uid: newId(),
      save: new Match({ rules: offer.rules[`${rules}`], bestOf }).toJSON(),
      score: NO_SCORE,
      opponent,
      canRematch: rest.rematch ?? true,
      spectators: rest.spectators,
      pickSeconds: rest.pickSeconds,
      closesAt: rest.closesAt,
      names: names?.map((name) => name.trim()),
      meta: meta === undefined ? meta : JSON.parse(JSON.stringify(meta)),
      seats: { player1: creator ?? reserved[0] ?? null, player2: reserved[1] ?? null },
    };
  };
}
