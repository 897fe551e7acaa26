import { classic, defaultName, type MatchState, type Seat } from '@roshambo/core/vanilla';
import type { RoomError } from '../error.js';
import { Mirror } from '../mirror.js';
import { checksumOf, type Standing, type Terms, type Update } from '../protocol.js';

/** How the client stands with the server. */
export interface Connection {
  /** Whether the server is being heard from. */
  readonly connected: boolean;
  /** Why it is not, or null. Anything but `unreachable` is final. */
  readonly error: RoomError | null;
}

/** A room as one player, or a watcher, sees it. */
export interface RoomState extends Omit<MatchState, keyof Standing>, Standing, Connection {
  /** When the waiting round times out, by this device's `Date.now()`, or null. */
  readonly deadline: number | null;
}

/** What a client knows besides the room itself. */
interface Notes extends Connection {
  /** Set while there is a free seat that has not been taken. */
  readonly invitation: Terms | null;
  /** Why the last name that the screen gave was refused. */
  readonly nameError: RoomError | null;
}

/** A deadline is not corrected by less than this, so that a clock on a screen runs evenly. */
const DEADLINE_SLACK_MS = 1000;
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
};

const outlineOf = ({ version, match, standing }: Update): string =>
  JSON.stringify([version, match, standing]);

/** What a client knows of its room. */
export class KnownRoom {
  /** The last update that was taken in. */
  latest: Update | undefined;
  mirror = new Mirror(classic);
  /** Whether the latest round, or the closing, came before the room was opened here. */
  resumed = true;
  notes: Notes = { connected: false, error: null, invitation: null, nameError: null };
  #deadline: number | null = null;
  #state: RoomState | undefined;
  readonly #listeners = new Set<() => void>();

  readonly getState = (): RoomState => {
    const standing = this.latest?.standing ?? UNHEARD;
    const { connected, error } = this.notes;
    return (this.#state ??= Object.freeze({
      ...standing,
      ...this.mirror.stateWith(standing),
      deadline: this.#deadline,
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

  /**
   * Takes an update as the room's present state, whatever its version. Returns false if it does
   * not follow from the rounds that are known, and the whole room is needed.
   */
  take(update: Update): boolean {
    const { latest, mirror } = this;
    const { standing, match, rounds, from, checksum, msLeft, setup } = update;
    const fresh = rounds.slice(mirror.digits.length - from);
    const playsOn =
      latest &&
      from <= mirror.digits.length &&
      match >= mirror.match &&
      checksumOf(fresh, latest.checksum) === checksum;
    let deadline = msLeft === undefined ? null : Date.now() + msLeft;
    if (playsOn) {
      // An update's time on the way makes its deadline seem later, so the earliest is the best.
      const kept = !fresh && this.#deadline;
      if (kept && deadline && deadline > kept - DEADLINE_SLACK_MS) deadline = kept;
      const isRepeat = !fresh && outlineOf(update) === outlineOf(latest);
      if (isRepeat && deadline === this.#deadline) return true;
      mirror.playOn(fresh, match);
      // An invitation that is withdrawn ends no match.
      const hasJustClosed = standing.closed && standing.joined && !latest.standing.closed;
      if (fresh || hasJustClosed) this.resumed = false;
    } else if (setup) {
      this.mirror = new Mirror(setup.rules, setup.bestOf);
      this.mirror.playOn(rounds, match);
      this.resumed = true;
    } else return false;
    this.latest = update;
    this.#deadline = deadline;
    this.#changed();
    return true;
  }

  note(news: Partial<Notes>): void {
    const notes = { ...this.notes, ...news };
    // An error's text here is its code and its details.
    if (JSON.stringify(notes) === JSON.stringify(this.notes)) return;
    this.notes = notes;
    this.#changed();
  }

  #changed(): void {
    this.#state = undefined;
    // Each in a microtask of its own, so that one that throws is no failure of the connection.
    for (const listener of this.#listeners) queueMicrotask(listener);
  }
}
