/** A room as a store holds it. */
export interface StoredRoom {
  /** 1 when the room is made, and one more with each write. */
  version: number;
  /** The room, as JSON. */
  text: string;
  /** In a write, the `Date.now()` time at which the room needs attention, if it does. */
  due?: number;
}

/** A room to store, and for how many milliseconds. */
export interface Write extends StoredRoom {
  id: string;
  lifetime: number;
}

/**
 * Where rooms are kept. If the database is silent, reject within a few seconds: the client then tries
 * again. For a fault that will not pass, throw `new RoomError('server-error', message)`.
 */
export interface RoomStore {
  /** The room, or null if there is none or it has expired. */
  read(id: string): Promise<StoredRoom | null>;
  /**
   * Stores the room for `lifetime` milliseconds, which may be `Infinity`, if the version stored is
   * the one before, or there is none and this is the first.
   * Says whether it did. The check and the write are one atomic step.
   */
  write(id: string, room: StoredRoom, lifetime: number): Promise<boolean>;
  /** Calls `listener` after each write by any process, and with no arguments if some may have been missed. */
  watch(listener: (id?: string, version?: number) => void): void;
  /**
   * The ids of rooms whose last write was `due` by `now`, earliest first. List them all, or
   * rooms that stay due can hide the rest. It is called every second.
   * Without it, a room gets its attention when it is next read.
   */
  due?(now: number): Promise<string[]>;
  /** The database's own time, in milliseconds, so that the server can warn of a wrong clock. */
  now?(): Promise<number>;
  /** Lets go of the database. */
  close(): Promise<void>;
}
