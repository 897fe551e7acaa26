import * as v from 'valibot';
import { RoomError } from '../../error.js';

const MAX_PICK_SECONDS = 7 * 86_400;

export const nameSchema = (length: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check((text) => [...text.trim()].length <= length, `Use ${length} characters at most`),
  );

/** What a browser may choose for a new room, as the host may. */
export const settingsSchema = {
  bestOf: v.nullish(v.number()),
  rules: v.optional(v.string()),
  opponent: v.optional(v.string()),
  spectators: v.optional(v.boolean()),
  rematch: v.optional(v.boolean()),
  pickSeconds: v.optional(v.pipe(v.number(), v.gtValue(0), v.maxValue(MAX_PICK_SECONDS))),
};

/** The input, checked. Throws `bad-request` with the field at fault. */
export function parse<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  throw new RoomError('bad-request', `${v.getDotPath(issue) ?? 'The body'}: ${issue.message}.`);
}
