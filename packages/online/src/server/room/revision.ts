import { countRounds } from '@roshambo/core/internal';
import * as v from 'valibot';
import { RoomError } from '../../error.js';
import { checksumOf } from '../../protocol.js';
import type { StoredRoom } from '../../stores/store.js';
import type { Room } from './room.js';
import { upgrade, type OldRoom } from './upgrade.js';

/** One version of a room, as it is stored and as it reads. */
export interface Revision extends StoredRoom {
  room: Room;
  checksum: number;
}

const occupant = v.nullable(v.object({ player: v.string(), name: v.string() }));
/** Enough to tell a room from a text that was cut or overwritten. */
const outlineSchema = v.object({
  format: v.picklist([1, 2, 3]),
  save: v.object({
    rules: v.object({ moves: v.array(v.string()), beats: v.object({}) }),
    matches: v.pipe(v.array(v.tuple([v.nullable(v.number()), v.number()])), v.minLength(1)),
    rounds: v.pipe(v.string(), v.regex(/^\d*$/)),
  }),
  seats: v.object({ player1: occupant, player2: occupant }),
});

function parseRoom(id: string, text: string): Room {
  const room = JSON.parse(text) as Room | OldRoom;
  if (room?.format > 3) throw new Error(`Its format is ${room.format}. Upgrade this server.`);
  v.parse(outlineSchema, room);
  const { rules, matches, rounds } = room.save;
  if (matches.reduce((sum, [, played]) => sum + played, 0) !== countRounds(rules, rounds)) {
    throw new Error('Its matches and rounds do not add up.');
  }
  return upgrade(id, room);
}

/** Reads a stored room. Throws `server-error` if it is damaged, or comes from a newer server. */
export function readRevision(id: string, { version, text }: StoredRoom): Revision {
  try {
    const room = parseRoom(id, text);
    return { version, text, room, checksum: checksumOf(room.save.rounds) };
  } catch (cause) {
    const message = `The room ${id} cannot be read. ${(cause as Error).message}`;
    throw new RoomError('server-error', message, { cause });
  }
}

export const revisionOf = (room: Room, version: number): Revision => ({
  version,
  text: JSON.stringify(room),
  room,
  checksum: checksumOf(room.save.rounds),
});
