import { classic, defaultName, type MatchState, type Seat } from '@roshambo/core/vanilla';
import type { RoomError } from '../error.js';
import { Mirror } from '../mirror.js';
import { checksumOf, type Moment, type Standing, type Terms, type Update } from '../protocol.js';
import { clockOf, endsAfter, type Clock, type Ends } from './room-clock.js';

/** How the client stands with the server. */
export interface Connection {
  /** Whether the server is being heard from. */
  readonly connected: boolean;
  /** Why it is not, or null. After anything but `unreachable`, the client stops. */
  readonly error: RoomError | null;
}

/** A room as one player, or a watcher, sees it. */
export interface RoomState extends Omit<MatchState, keyof Standing>, Standing, Connection {
  /** When the waiting round times out, by this device's `Date.now()`, or null. */
  readonly deadline: number | null;
  /** The first of that deadline and the room's `closesAt`, for a clock on a screen, or null. */
  readonly clock: Clock | null;
}

/** What a client knows besides the room itself. */
interface Notes extends Connection {
  /** Set while there is a free seat that has not been taken. */
  readonly invitation: Terms | null;
  /** Why the last name that the screen gave was refused. */
  readonly nameError: RoomError | null;
  /** The round of a pick that this tab was still sending when it was last closed. */
  readonly unsentRound: string | null;
  /** Whether a request for a rematch is on its way. */
  readonly isSendingRematch: boolean;
}

const NOBODY = { player1: false, player2: false };
const UNHEARD: Standing = {
  players: {
    player1: { name: defaultName('player1', false), isComputer: false },
    player2: { name: defaultName('player2', false), isComputer: false },
  },
  // Nobody can pick in a room that has not been heard from.
  picked: { player1: true, player2: true },
  joined: false,
  arrived: NOBODY,
  wantsRematch: NOBODY,
  canRematch: false,
  closed: null,
  ownPick: null,
  away: NOBODY,
  spectators: false,
  isOver: false,
};

const outlineOf = ({ version, seat, match, standing }: Update): string =>
  JSON.stringify([version, seat, match, standing]);

/** What a client knows of its room. */
export class KnownRoom {
  /** The last update that was taken in. */
  latest: Update | undefined;
  mirror = new Mirror(classic);
  /** Whether the latest round, or the closing, came before the room was opened here. */
  resumed = true;
  notes: Notes = {
    connected: false,
    error: null,
    invitation: null,
    nameError: null,
    unsentRound: null,
    isSendingRematch: false,
  };
  #ends: Ends = {};
  #state: RoomState | undefined;
  readonly #listeners = new Set<() => void>();

  readonly getState = (): RoomState => {
    const standing = this.latest?.standing ?? UNHEARD;
    const { connected, error } = this.notes;
    return (this.#state ??= Object.freeze({
      ...standing,
      ...this.mirror.stateWith(standing),
      deadline: this.#ends.pick?.device ?? null,
      clock: clockOf(this.#ends),
      connected,
      error,
    } as RoomState));
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** 0 until the first update. */
  get version(): number {
    return this.latest?.version ?? 0;
  }

  /** Null for a watcher, and until the first update. */
  get seat(): Seat | null {
    return this.latest?.seat ?? null;
  }

  /** The round that a pick would be for. */
  get moment(): Moment {
    return { match: this.mirror.match, round: this.mirror.current.played + 1 };
  }

  get isOver(): boolean {
    return !!this.latest?.standing.isOver;
  }

  get isWatching(): boolean {
    return this.latest?.seat === null;
  }

  /**
   * Takes an update as the room's present state, whatever its version. Returns false if it does
   * not follow from the rounds that are known, and the whole room is needed.
   */
  take(update: Update): boolean {
    const { latest, mirror } = this;
    const { standing, match, rounds, from, checksum, setup } = update;
    const fresh = rounds.slice(mirror.digits.length - from);
    const playsOn =
      latest &&
      from <= mirror.digits.length &&
      match >= mirror.match &&
      checksumOf(fresh, latest.checksum) === checksum;
    const kept = playsOn && !fresh ? this.#ends : {};
    const ends = endsAfter(update, kept, update.version > this.version);
    if (playsOn) {
      const isRepeat = !fresh && outlineOf(update) === outlineOf(latest);
      if (isRepeat && ends.pick === kept.pick && ends.room === kept.room) return true;
      // An invitation that is withdrawn ends no match.
      const hasJustClosed = standing.closed && standing.joined && !latest.standing.closed;
      if (fresh || hasJustClosed) this.resumed = false;
      // Between two polls, a match can end and the next begin. Its end is shown on the way.
      mirror.playOn(fresh, match, this.#changed);
    } else if (setup) {
      this.mirror = new Mirror(setup.rules, setup.bestOf);
      this.mirror.playOn(rounds, match);
      this.resumed = true;
    } else return false;
    this.latest = update;
    this.#ends = ends;
    this.#changed();
    return true;
  }

  /** Goes back to knowing nothing, since what was known may be another person's. */
  forget(): void {
    this.latest = undefined;
    this.mirror = new Mirror(classic);
    this.resumed = true;
    this.#ends = {};
    this.notes = { ...this.notes, error: null, invitation: null };
    this.#changed();
  }

  note(news: Partial<Notes>): void {
    const notes = { ...this.notes, ...news };
    // An error's text here is its code and its details.
    if (JSON.stringify(notes) === JSON.stringify(this.notes)) return;
    this.notes = notes;
    this.#changed();
  }

  readonly #changed = (): void => {
    this.#state = undefined;
    for (const listener of [...this.#listeners]) {
      try {
        listener();
      } catch (error) {
        // Thrown apart from this call, where it would pass for a failure of the connection.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  };
}
