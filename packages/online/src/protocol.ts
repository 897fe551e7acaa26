// What crosses the wire. docs/protocol.md describes it for other clients.
import type { Closed, MatchState, Rules, Seat } from '@roshambo/core/vanilla';

export const KEY_HEADER = 'roshambo-key';
/** The longest that a stream stays quiet. */
export const HEARTBEAT_MS = 6000;
export const MAX_ROOMS_IN_STREAM = 100;

/** The match and the round that an action is for, each counted from 1. */
export interface Moment {
  match: number;
  round: number;
}

/** `true` takes no seat. `auto` watches only if there is no seat for this person, taken or on offer. */
export type Watch = boolean | 'auto';

/**
 * What someone can ask of a room. `look` takes no seat, and `join` takes the free one or renames.
 * A `rematch` names the round after the last. Send `timeout` only once the round has been on screen
 * for the whole of `pickSeconds`.
 *
 * To get only new rounds, add `known`, the number of digits that you have. If the answer's
 * `checksum` is not that of your digits, ask again without it.
 */
export type Action =
  | { action: 'look'; watch?: Watch }
  | { action: 'join'; name?: string }
  | ({ action: 'pick'; seat: Seat; move: string } & Moment)
  | ({ action: 'rematch' } & Moment)
  | ({ action: 'timeout' } & Moment)
  | { action: 'leave' };

/** What a page says of itself with each action. */
export interface Shown {
  /** Whether the game is on screen. */
  visible?: boolean;
  /** The match that the page has, or 0 until it has one with both seats taken. */
  match?: number;
}

/** How a room stands, apart from its rounds. */
export interface Standing extends Pick<MatchState, 'players' | 'picked'> {
  /** Whether both seats are taken. */
  readonly joined: boolean;
  /** Whose person has come. A seat may be reserved for someone who has not. The computer has. */
  readonly arrived: Readonly<Record<Seat, boolean>>;
  /** Who has asked for a rematch. */
  readonly wantsRematch: Readonly<Record<Seat, boolean>>;
  /** Whether the room allows a rematch. A closed one does not. */
  readonly canRematch: boolean;
  /** Why nothing more can be played, or null. */
  readonly closed: Closed | null;
  /** This seat's waiting move, or null. Nobody else is told it. */
  readonly ownPick: string | null;
  /** Who has had no visible page on the room for some seconds. It never loses them a match. */
  readonly away: Readonly<Record<Seat, boolean>>;
  /** Whether anyone who has the link may watch. */
  readonly spectators: boolean;
  /** Whether nothing more can be played: the room is closed, or won with no rematch allowed. */
  readonly isOver: boolean;
}

/** An answer or an event: the room as one seat, or a watcher, may see it. */
export interface Update {
  /** Grows with each change, unless the store is restored from a backup. */
  version: number;
  /** Null for a watcher. */
  seat: Seat | null;
  /** A closed room adds its winner, whom the rounds may not show. */
  standing: Standing & { winner?: Seat | null };
  /** The number of the present match. */
  match: number;
  /** The digits of the save's `rounds`, without the first `from`. */
  rounds: string;
  from: number;
  /** Of all the digits, so that a client can tell if its own are another game's. */
  checksum: number;
  /** The time until the waiting round's deadline, since the two clocks may differ. */
  msLeft?: number;
  /** With `msLeft`, the whole time to pick. */
  pickSeconds?: number;
  /** The time until the room's `closesAt`, unless a deadline comes first. */
  msToClose?: number;
  /** The clock waits to hear that this seat has the match on screen. */
  isUnseen?: true;
  /** Only when the whole room is sent. */
  setup?: { rules: Rules; bestOf: number | null };
  /** Only in a stream. */
  room?: string;
}

/** All that someone with no seat may know of a room that has a free one. */
export interface Terms {
  /** The name of the player who is waiting, or "" if there is none. */
  readonly from: string;
  /** The length of each match, or null for no end. */
  readonly bestOf: number | null;
  /** What beats what. */
  readonly rules: Rules;
  /** Whether the host gives this person their name, so that there is no use in asking for one. */
  readonly isNamedByHost: boolean;
}

/** The answer to an action. */
export type Answer = Update | { invitation: Terms };

/** A checksum of `digits`, going on from that of the digits before them. */
export function checksumOf(digits: string, checksum = 0): number {
  for (let index = 0; index < digits.length; index++) {
    checksum = (Math.imul(checksum, 31) + digits.charCodeAt(index)) | 0;
  }
  return checksum;
}
