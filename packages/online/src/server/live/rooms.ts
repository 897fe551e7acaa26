import { fieldOf } from '@roshambo/core/internal';
import { LRUCache } from 'lru-cache';
import { RoomError } from '../../error.js';
import type { RoomStore } from '../../stores/store.js';
import { keepTime, withDeadline } from '../room/clock.js';
import { withResult } from '../room/results.js';
import { readRevision, revisionOf, type Revision } from '../room/revision.js';
import type { Room } from '../room/room.js';
import { scheduleOf } from '../room/schedule.js';
import type { ErrorLog } from './error-log.js';
import type { InFlight } from './in-flight.js';

/** Each failed write means that another went through, so only a broken store gets this far. */
const MAX_TRIES = 100;

/**
 * A write checks only the version, which a restored store or a new room with the same id can reach
 * again. So a change starts from what this process holds only for this long after reading it.
 */
const RECENT_MS = 4000;

type Change = (room: Room) => Room;

/** Hears of each room that this process reads or writes, in order. */
type Listener = (id: string, revision: Revision) => void;

interface Parts {
  store: RoomStore;
  log: ErrorLog;
  inFlight: InFlight;
  idleMs: number;
  /** Whether this process has `onResult`. */
  wantsResults: boolean;
}

/** Reads and changes rooms in a store, by write-if-unchanged. */
export class Rooms {
  readonly #parts: Parts;
  readonly #listeners: Listener[] = [];
  /** Spares the parsing of a text that has not changed, within about 44 MB. */
  readonly #parsed = new LRUCache<string, { revision: Revision; at: number }>({
    maxSize: 44_000_000,
    sizeCalculation: ({ revision: { text, room } }) =>
      1500 + 2 * text.length + 80 * room.save.matches.length,
  });
  /** For each busy room, the end of its last turn. */
  readonly #turns = new Map<string, Promise<unknown>>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  subscribe(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** Stores a new room, unless its id is taken. */
  async create(id: string, room: Room): Promise<void> {
    await this.#inTurn(id, () => this.#write(id, room));
  }

  /** The room as the store now has it, closed first if its time has come. */
  read(id: string): Promise<Revision> {
    return this.change(id, (room) => room);
  }

  /** The room as this process has just read or written it. Another may have changed it since. */
  recent(id: string): Revision | undefined {
    const parsed = this.#parsed.get(id);
    return parsed && Date.now() - parsed.at < RECENT_MS ? parsed.revision : undefined;
  }

  /** Applies `change` and stores the result, starting over if another write came first. */
  change(id: string, change: Change): Promise<Revision> {
    return this.#inTurn(id, async () => {
      const written = await this.#changeRecent(id, change);
      if (written) return written;
      for (let tries = 0; tries < MAX_TRIES; tries++) {
        const last = await this.#read(id);
        const timed = keepTime(last.room, Date.now());
        if (timed !== last.room) {
          // What the time calls for is stored by itself, since it stands even if `change` throws.
          await this.#write(id, timed, last);
          continue;
        }
        const room = change(last.room);
        const next = room === last.room ? last : await this.#write(id, room, last);
        if (next) return next;
      }
      return this.#storeFailed(new Error('Every write was refused.'));
    });
  }

  /** Resolves once this process has finished what it has begun with the room. */
  async whenIdle(id: string): Promise<void> {
    await Promise.allSettled([this.#turns.get(id)]);
  }

  /** The ids of the rooms that need attention now. */
  async due(): Promise<string[]> {
    return (await this.#parts.store.due?.(Date.now()).catch(this.#storeFailed)) ?? [];
  }

  /** A room's reads and writes take turns, so that what each sees is newer than the last. */
  #inTurn<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
    const ahead = this.#turns.get(id);
    // If the store has just failed, those who queued fail with it, and do not each wait as long.
    const turn = ahead
      ? ahead.then(work, (error) => (error.code === 'unreachable' ? Promise.reject(error) : work()))
      : work();
    const end = (): unknown => this.#turns.get(id) === turn && this.#turns.delete(id);
    this.#turns.set(id, turn);
    turn.catch(this.#parts.log.reportIfFault).then(end);
    return this.#parts.inFlight.add(turn);
  }

  /** Spares a read, since a write that goes through proves that the room was as it is held here. */
  #changeRecent(id: string, change: Change): Promise<Revision | null> | null {
    const last = this.recent(id);
    if (!last || keepTime(last.room, Date.now()) !== last.room) return null;
    try {
      const room = change(last.room);
      return room === last.room ? null : this.#write(id, room, last);
    } catch {
      // Nothing would prove a refusal right.
      return null;
    }
  }

  async #read(id: string): Promise<Revision> {
    const stored = await this.#parts.store.read(id).catch(this.#storeFailed);
    if (!stored) throw new RoomError('no-room', 'There is no such room. It may have expired.');
    const parsed = this.#parsed.get(id)?.revision;
    const isSame = parsed?.version === stored.version && parsed.text === stored.text;
    return this.#announce(id, isSame ? parsed : readRevision(id, stored));
  }

  /** Stores a room with all that follows from its change, unless another write came first. */
  async #write(id: string, changed: Room, last?: Revision): Promise<Revision | null> {
    const { store, idleMs, wantsResults } = this.#parts;
    const now = Date.now();
    const timed = withDeadline(wantsResults ? { ...changed, wantsResults } : changed, now);
    const room = last ? withResult(timed, last.room, now) : timed;
    const revision = revisionOf(room, (last?.version ?? 0) + 1);
    const { due, lifetime } = scheduleOf(room, now, idleMs);
    const isStored = await store
      .write(id, { version: revision.version, text: revision.text, due }, lifetime)
      .catch(this.#storeFailed);
    return isStored ? this.#announce(id, revision) : null;
  }

  #announce(id: string, revision: Revision): Revision {
    this.#parsed.set(id, { revision, at: Date.now() });
    for (const listener of this.#listeners) listener(id, revision);
    return revision;
  }

  readonly #storeFailed = (cause: unknown): never => {
    // A store may know that its fault will not pass.
    if (fieldOf(cause, 'code') === 'server-error') throw cause;
    throw new RoomError('unreachable', 'The database cannot be reached. Try again.', { cause });
  };
}
