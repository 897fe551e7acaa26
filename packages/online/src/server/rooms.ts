import type { Strategy } from '@roshambo/core/vanilla';
import { RoomError } from '../error.js';
import type { RoomStore } from '../stores/store.js';
import { OpenRoom, parseRoom } from './open-room.js';
import type { Room } from './room.js';
import { newRoomId } from './secrets.js';

/** How many rooms that nobody is listening to stay in memory. */
const MAX_UNWATCHED = 200;
/** Each failed write means that another went through, so only a broken store gets this far. */
const MAX_TRIES = 100;

function unreachable(cause: unknown): never {
  throw new RoomError('unreachable', 'The database cannot be reached. Try again.', { cause });
}

/** Reads and changes rooms in a store, and remembers those in use by their version. */
export class Rooms {
  readonly #store: RoomStore;
  readonly #strategies: Strategy[];
  readonly #lifetime: number;
  readonly #open = new Map<string, OpenRoom>();
  /** Ids, with the one used longest ago first. */
  readonly #unwatched = new Set<string>();

  constructor(store: RoomStore, strategies: Strategy[], lifetime: number) {
    this.#store = store;
    this.#strategies = strategies;
    this.#lifetime = lifetime;
  }

  async create(room: Room): Promise<string> {
    const id = newRoomId();
    if (!(await this.#write(id, 1, room))) unreachable('A new room was not stored.');
    return id;
  }

  /** Gives `consult` the room as the store now has it, before anything else can happen to it. */
  async read<Result>(id: string, consult: (open: OpenRoom) => Result): Promise<Result> {
    const before = this.#open.get(id)?.version ?? 0;
    const stored = await this.#store.read(id).catch(unreachable);
    if (!stored) throw new RoomError('no-room', 'There is no such room. It may have expired.');
    let open = this.#open.get(id);
    // A store can go back, if it was restored from a backup.
    if (!open || stored.version < before) {
      const stale = open;
      this.#open.set(
        id,
        (open = new OpenRoom(stored.version, parseRoom(stored), this.#strategies)),
      );
      stale?.retire();
    } else if (stored.version > open.version) {
      open.set(stored.version, parseRoom(stored));
    }
    this.release(id);
    return consult(open);
  }

  /**
   * Applies `action` and stores the result, starting over if another write came first. Returns the
   * room as this call left it, and the room that it was applied to.
   */
  async change(id: string, action: (open: OpenRoom) => Room): Promise<[OpenRoom, before: Room]> {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const open = await this.read(id, (current) => current);
      const before = open.room;
      const room = action(open);
      if (room === before) return [open, before];
      const version = (open.writing = open.version + 1);
      const isStored = await this.#write(id, version, room).finally(() => (open.writing = 0));
      if (!isStored) continue;
      if (open.version < version) open.set(version, room);
      return [
        open.version === version ? open : new OpenRoom(version, room, this.#strategies),
        before,
      ];
    }
    return unreachable('Every write was refused.');
  }

  /** Lets a room be forgotten in its turn, unless it is being listened to. */
  release(id: string): void {
    this.#unwatched.delete(id);
    if (!this.#open.get(id)?.watchers.size) this.#unwatched.add(id);
    for (const oldest of this.#unwatched) {
      if (this.#unwatched.size <= MAX_UNWATCHED) return;
      this.#unwatched.delete(oldest);
      if (!this.#open.get(oldest)?.watchers.size) this.#open.delete(oldest);
    }
  }

  /** Reads again a room that is being listened to, unless `version` is no news. Without `id`, all. */
  refresh(id?: string, version?: number): void {
    for (const each of id ? [id] : this.#open.keys()) {
      const open = this.#open.get(each);
      if (!open?.watchers.size) continue;
      if (version && (version <= open.version || version === open.writing)) continue;
      this.read(each, () => {}).catch(() => open.retire());
    }
  }

  #write(id: string, version: number, room: Room): Promise<boolean> {
    const stored = { version, text: JSON.stringify(room) };
    return this.#store.write(id, stored, this.#lifetime).catch(unreachable);
  }
}
