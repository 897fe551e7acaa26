/** Why a call was refused. Codes are stable; messages are for people and may be reworded. */
export type RoshamboErrorCode =
  | 'invalid-move'
  | 'invalid-seat'
  | 'invalid-best-of'
  | 'invalid-rules'
  | 'invalid-strategy'
  | 'invalid-source'
  | 'already-picked'
  | 'match-over'
  | 'invalid-save'
  | 'storage-conflict';

/** A refused call. The game is unchanged and goes on. */
export class RoshamboError extends Error {
  /** Always "RoshamboError". */
  override readonly name: string = 'RoshamboError';
  /** The kind of failure, for a program to branch on. */
  readonly code: RoshamboErrorCode;

  constructor(code: RoshamboErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

const isObject = (value: unknown): boolean =>
  typeof value === 'function' || (typeof value === 'object' && value !== null);

/** Any value, short enough for a message. An object is not printed, since its `toString` may throw. */
export function show(value: unknown): string {
  if (typeof value === 'string') return `"${value.length > 40 ? `${value.slice(0, 40)}…` : value}"`;
  return isObject(value) ? 'an object' : String(value);
}

/** Whether a value from outside is an object whose keys can be read. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return isObject(value) && !Array.isArray(value);
}

/** A field of a value that may be anything, such as the `code` of what was thrown. */
export const fieldOf = (value: unknown, name: string): unknown =>
  isRecord(value) ? value[name] : undefined;
