import type { RoshamboErrorCode } from '@roshambo/core/vanilla';

/** Why a request failed. Codes are stable, and a refused move keeps that of `RoshamboError`. */
export type RoomErrorCode =
  | 'no-room'
  | 'room-full'
  | 'forbidden'
  | 'bad-request'
  | 'too-many'
  | 'unreachable'
  | 'server-error'
  | RoshamboErrorCode;

/** A request that was refused, or that got no answer. */
export class RoomError extends Error {
  /** Always "RoomError". */
  override readonly name: string = 'RoomError';
  /** The kind of failure, for a program to branch on. */
  declare readonly code: RoomErrorCode;
  /** For `too-many` or `unreachable`, the seconds after which to try again, if the server said. */
  declare readonly retryAfter?: number;
  /** For `room-full`, whether the room has closed. */
  declare readonly isOver?: boolean;
  /** For `room-full` or `forbidden`, whether this person may watch the room. */
  declare readonly canWatch?: boolean;

  constructor(
    code: RoomErrorCode,
    message: string,
    options: { cause?: unknown; retryAfter?: number; isOver?: boolean; canWatch?: boolean } = {},
  ) {
    super(message, options);
    const { retryAfter, isOver, canWatch } = options;
    Object.assign(this, { code, retryAfter, isOver, canWatch });
  }
}
