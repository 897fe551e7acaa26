import { SEATS } from '@roshambo/core/vanilla';
import * as v from 'valibot';
import { RoomError } from '../../error.js';
import type { Action, Shown } from '../../protocol.js';
import type { NewRoom } from '../room/new-room.js';
import { nameSchema, parse, settingsSchema } from '../room/schemas.js';

export type Create = { action: 'create'; name?: string } & Pick<
  NewRoom,
  keyof typeof settingsSchema
>;

/** An action, its room, how many digits of the rounds its client has, and what its page shows. */
export type RoomRequest = Action & Shown & { room: string; known?: number };

const flag = v.optional(v.boolean());
const count = (least: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(least));

/** Makes the function that reads the body of a POST. */
export function bodyParser(nameLength: number): (text: string) => Create | RoomRequest {
  const name = v.optional(nameSchema(nameLength));
  // With less, a link would be a trap: the friend would join, and have lost.
  const pickSeconds = v.optional(v.pipe(v.number(), v.minValue(5, 'Give 5 or more')));
  const [known, match] = [v.optional(count(0)), v.optional(count(0))];
  const inRoom = { room: v.string(), known, visible: flag, match };
  const moment = { ...inRoom, match: count(1), round: count(1) };
  const schema = v.variant('action', [
    v.object({ action: v.literal('pick'), ...moment, seat: v.picklist(SEATS), move: v.string() }),
    v.object({
      action: v.literal('look'),
      ...inRoom,
      watch: v.optional(v.union([v.boolean(), v.literal('auto')])),
    }),
    v.object({ action: v.literal('leave'), ...inRoom }),
    v.object({ action: v.literal('rematch'), ...moment }),
    v.object({ action: v.literal('timeout'), ...moment }),
    v.object({ action: v.literal('join'), ...inRoom, name }),
    v.strictObject(
      { action: v.literal('create'), ...settingsSchema, pickSeconds, name },
      'A browser may not set this',
    ),
  ]);

  return (text) => {
    let json: unknown;
    try {
      json = JSON.parse(text);
    } catch {
      throw new RoomError('bad-request', 'The body is cut short, or not JSON.');
    }
    return parse(schema, json);
  };
}
