import { classic, defaultName, type MatchState, type Seat } from '@roshambo/core/vanilla';
import type { RoomError } from '../error.js';
import { Mirror } from '../mirror.js';
import type { Moment, Standing, Update } from '../protocol.js';
import { next, NOTHING, playsOn, type Known, type RoomEvent } from './known.js';
import { clockOf, type Clock } from './room-clock.js';

/** A room as one player, or a watcher, sees it. */
export interface RoomState extends Omit<MatchState, keyof Standing>, Standing {
  /** Whether the server is being heard from. */
  readonly connected: boolean;
  /** Why it is not, or null. After anything but `unreachable`, the client stops. */
  readonly error: RoomError | null;
  /** When the waiting round times out, by this device's `Date.now()`, or null. */
  readonly deadline: number | null;
  /** The first of that deadline and the room's `closesAt`, for a clock on a screen, or null. */
  readonly clock: Clock | null;
}

/** What is known, with its rounds played out. */
export interface Snapshot extends Known {
  readonly state: RoomState;
  /** Null for a watcher, and until the first update. */
  readonly seat: Seat | null;
  /** The round that a pick would be for. */
  readonly moment: Moment;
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

/** One seat's round, as text. */
export const roundOf = ({ seat, moment }: Snapshot): string =>
  `${seat} ${moment.match} ${moment.round}`;

function snapshotOf(known: Known, mirror: Mirror): Snapshot {
  const { room, ends, connected, error } = known;
  const standing = room?.standing ?? UNHEARD;
  const times = { deadline: ends.pick?.device ?? null, clock: clockOf(ends) };
  const game = mirror.stateWith(standing);
  return {
    ...known,
    state: Object.freeze({ ...game, ...standing, winner: game.winner, ...times, connected, error }),
    seat: room?.seat ?? null,
    moment: { match: mirror.match, round: mirror.current.played + 1 },
  };
}

/** Holds the latest snapshot, which only an event replaces. */
export class Snapshots {
  #known = NOTHING;
  #mirror = new Mirror(classic);
  #latest = snapshotOf(NOTHING, this.#mirror);
  readonly #listeners = new Set<() => void>();

  readonly get = (): Snapshot => this.#latest;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** Resolves with the first snapshot that passes `test`, which may be the latest. */
  until(test: (snapshot: Snapshot) => unknown): Promise<Snapshot> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!test(this.#latest)) return;
        unsubscribe();
        resolve(this.#latest);
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  /** Returns false if the update does not follow from what is known, and the whole room is needed. */
  take(update: Update): boolean {
    const isUsable = !!update.setup || playsOn(this.#known, update);
    this.dispatch({
      type: 'update',
      update,
      now: { steady: performance.now(), device: Date.now() },
    });
    return isUsable;
  }

  dispatch(event: RoomEvent): void {
    const before = this.#known;
    const { room, resumed } = (this.#known = next(before, event));
    if (this.#known === before) return;
    if (room?.setup !== before.room?.setup) {
      this.#mirror = new Mirror(room?.setup.rules ?? classic, room?.setup.bestOf);
      this.#mirror.playOn(room?.rounds ?? '', room?.match ?? 1);
    } else if (room && room !== before.room) {
      // Between two polls, a match can end and the next begin. Its end is shown on the way.
      const showEnd = (): void => this.#show({ ...before, resumed });
      this.#mirror.playOn(room.rounds.slice(before.room?.rounds.length), room.match, showEnd);
    }
    this.#show(this.#known);
  }

  #show(known: Known): void {
    this.#latest = snapshotOf(known, this.#mirror);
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
  }
}
