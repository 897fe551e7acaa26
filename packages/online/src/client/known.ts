// What a client knows, and how each event changes that. Nothing here has an effect.
import type { RoomError } from '../error.js';
import { checksumOf, type Action, type Terms, type Update } from '../protocol.js';
import { endsAfter, type Ends, type Instant } from './room-clock.js';

export interface Known {
  /** The last update, with every round. Its `setup` is a new object only if the game is another. */
  readonly room?: Update & Required<Pick<Update, 'setup'>>;
  readonly ends: Ends;
  /** Whether the latest round, or the closing, came before the room was opened here. */
  readonly resumed: boolean;
  /** The seat on offer, while this person has none. */
  readonly invitation: Terms | null;
  readonly connected: boolean;
  readonly error: RoomError | null;
  /** The actions that are on their way, or wait for their turn. */
  readonly outbox: readonly Action[];
  /** Why the last name that the screen gave was refused. */
  readonly nameError: RoomError | null;
  /** The round of a pick that this tab was still sending when it last closed the room. */
  readonly lostRound: string | null;
}

export type RoomEvent =
  | { type: 'update'; update: Update; now: Instant }
  | { type: 'invitation'; invitation: Terms }
  | { type: 'connection'; connected: boolean; error: RoomError | null }
  | { type: 'queued' | 'settled'; action: Action }
  | { type: 'named'; nameError: RoomError | null }
  | { type: 'opened'; lostRound: string | null }
  | { type: 'reset' };

const NO_ROOM = { room: undefined, ends: {}, resumed: true, invitation: null, error: null };
export const NOTHING: Known = {
  ...NO_ROOM,
  connected: false,
  outbox: [],
  nameError: null,
  lostRound: null,
};

/** An error's JSON is its code and its details. */
const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Whether an update goes on from the rounds that are known. */
export function playsOn({ room }: Known, { from, rounds, match, checksum }: Update): boolean {
  if (!room || from > room.rounds.length || match < room.match) return false;
  return checksumOf(rounds.slice(room.rounds.length - from), room.checksum) === checksum;
}

/** Takes an update as the room's present state, whatever its version, if it plays on or is whole. */
function updated(known: Known, update: Update, now: Instant): Known {
  const { room } = known;
  const { setup, version, seat, standing } = update;
  if (!room || !playsOn(known, update)) {
    const ends = endsAfter(update, {}, now);
    return setup
      ? { ...known, room: { ...update, setup }, ends, resumed: true, invitation: null }
      : known;
  }
  const fresh = update.rounds.slice(room.rounds.length - update.from);
  const ends = endsAfter(update, fresh ? {} : known.ends, now, version > room.version);
  const before = [room.version, room.seat, room.match, room.standing, known.ends];
  if (!fresh && isSame(before, [version, seat, update.match, standing, ends])) return known;
  // An invitation that is withdrawn ends no match.
  const hasJustClosed = standing.closed && standing.joined && !room.standing.closed;
  return {
    ...known,
    room: { ...update, setup: room.setup, rounds: room.rounds + fresh },
    ends,
    resumed: known.resumed && !fresh && !hasJustClosed,
  };
}

/** What is known after an event. It is the same object if nothing has changed. */
export function next(known: Known, event: RoomEvent): Known {
  switch (event.type) {
    case 'update':
      return updated(known, event.update, event.now);
    case 'invitation':
      // Whoever had a seat here has signed in as someone else.
      if (isSame(event.invitation, known.invitation)) return known;
      return { ...known, ...NO_ROOM, invitation: event.invitation };
    case 'connection': {
      const { connected, error } = event;
      return isSame([connected, error], [known.connected, known.error])
        ? known
        : { ...known, connected, error };
    }
    case 'queued': {
      const lostRound = event.action.action === 'pick' ? null : known.lostRound;
      return { ...known, lostRound, outbox: [...known.outbox, event.action] };
    }
    case 'settled':
      return { ...known, outbox: known.outbox.filter((action) => action !== event.action) };
    case 'named':
      return { ...known, nameError: event.nameError };
    case 'opened':
      return { ...known, lostRound: event.lostRound };
    case 'reset':
      return { ...known, ...NO_ROOM };
  }
}
