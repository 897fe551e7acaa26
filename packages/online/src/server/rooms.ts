import type { Strategy } from '@roshambo/core/vanilla';
import { RoomError } from '../error.js';
import type { RoomStore } from '../stores/store.js';
import { OpenRoom, parseRoom, writeRoom } from './open-room.js';
import type { Room } from './room.js';
import { newRoomId } from './secrets.js';

/** How many rooms that nobody is listening to stay in memory. */
const MAX_UNWATCHED = 200;
/** Each failed write means that another went through, so only a broken store gets this far. */
const MAX_TRIES = 100;

function unreachable(cause: unknown): never {
  throw new RoomError('unreachable', 'The database cannot be reached. Try again.', { cause });
}

type Change = (open: OpenRoom) => Room;

/** A change that has been worked out, and the version that it is to be stored as. */
interface Attempt {
  open: OpenRoom;
  before: Room;
  room: Room;
  version: number;
}

const attempt = (open: OpenRoom, action: Change): Attempt => ({
  open,
  before: open.room,
  room: action(open),
  version: open.version + 1,
});

/** Reads and changes rooms in a store, and remembers those in use by their version. */
export class Rooms {
  readonly #store: RoomStore;
  readonly #strategies: Strategy[];
  readonly #lifetime: number;
  readonly #open = new Map<string, OpenRoom>();
  readonly #changing = new Map<string, Promise<unknown>>();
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
  async change(id: string, action: Change): Promise<[OpenRoom, before: Room]> {
    // Within a process a room's changes take turns, so that they do not undo each other's work.
    while (this.#changing.has(id)) await this.#changing.get(id);
    const change = this.#changeNow(id, action).finally(() => this.#changing.delete(id));
    this.#changing.set(
      id,
      change.catch(() => {}),
    );
    return change;
  }

  async #changeNow(id: string, action: Change): Promise<[OpenRoom, before: Room]> {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const { open, before, room, version } =
        (!tries && this.#applyFromMemory(id, action)) ||
        (await this.read(id, (current) => attempt(current, action)));
      if (room === before) return [open, before];
      open.writing = version;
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

  /**
   * Spares a read: the write itself checks that memory was current. Nothing checks a refusal or
   * a repeat, so those are left for the store to confirm.
   */
  #applyFromMemory(id: string, action: Change): Attempt | undefined {
    const open = this.#open.get(id);
    try {
      const tried = open && attempt(open, action);
      return tried?.room === tried?.before ? undefined : tried;
    } catch {
      return undefined;
    }
  }

  #write(id: string, version: number, room: Room): Promise<boolean> {
    const stored = { version, text: writeRoom(room) };
    return this.#store.write(id, stored, this.#lifetime).catch(unreachable);
  }
}
