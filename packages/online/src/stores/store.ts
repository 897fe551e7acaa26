/** A room as a store holds it. */
export interface StoredRoom {
  /** 1 when the room is made, and one more with each write. */
  version: number;
  /** The room, as JSON. */
  text: string;
}

/** Where rooms are kept. */
export interface RoomStore {
  /** The room, or null if there is none or it has expired. */
  read(id: string): Promise<StoredRoom | null>;
  /**
   * Stores the room for `lifetime` milliseconds, if the version stored is the one before, or there
   * is none and this is the first. Says whether it did.
   */
  write(id: string, room: StoredRoom, lifetime: number): Promise<boolean>;
  /** Calls `listener` after each write, and with no arguments if some may have been missed. */
  watch(listener: (id?: string, version?: number) => void): void;
  /** Lets go of the database. */
  close(): Promise<void>;
}
