import type { Match } from '../engine/match.js';

/** Where a game is kept. `localStorage` and `sessionStorage` fit. */
export interface GameStorage {
  /** The text under `key`, or null. */
  getItem(key: string): string | null;
  /** Stores the text, or throws. */
  setItem(key: string, value: string): void;
}

/** How the saved game is doing. */
export interface StorageStatus {
  /** Why the game could not be saved, or the save not be read. Null once either succeeds. */
  readonly storageError: Error | null;
  /** Whether the latest round came from storage, and was not played here. */
  readonly resumed: boolean;
}

export const NO_STORAGE_ERROR: StorageStatus = { storageError: null, resumed: false };

/** Keeps a `Match` and a stored text in step. */
export interface StorageLink {
  /** Loads the stored game, if it has changed. Never writes. */
  pull(): void;
  /** Stores the game. */
  push(): void;
  /** Pulls whenever a tab or another game writes. Returns the function that stops. */
  watch(): () => void;
}

/** The `storage` event skips the page that wrote, so games on one page tell each other. */
const watchers = new Set<() => void>();

/** Copies what is under `key` to the first free `key:kept-N`. */
function keepAside(storage: GameStorage, key: string): void {
  const text = storage.getItem(key);
  for (let number = 1; text; number++) {
    const spare = `${key}:kept-${number}`;
    if ((storage.getItem(spare) ?? text) === text) return storage.setItem(spare, text);
  }
}

/** With `startAfresh`, what is stored now is another game's: it is not loaded, but kept aside. */
export function linkStorage(
  match: Match<string>,
  key: string,
  getStorage: () => GameStorage,
  startAfresh: boolean,
  report: (status: Partial<StorageStatus>) => void,
): StorageLink {
  let seen: string | null | undefined;
  let safeToReplace = false;

  function pull(): void {
    try {
      const text = getStorage().getItem(key);
      if (text === seen) return;
      const skip = startAfresh && seen === undefined;
      seen = text;
      safeToReplace = false;
      if (!text || skip) return;
      match.load(text);
      safeToReplace = true;
      report({ storageError: null, resumed: true });
    } catch (error) {
      report({ storageError: error as Error });
    }
  }

  function push(): void {
    try {
      const storage = getStorage();
      if (!safeToReplace) keepAside(storage, key);
      safeToReplace = true;
      try {
        storage.setItem(key, JSON.stringify(match));
      } finally {
        // Even after a failed write, what is stored is no news, and must not be loaded back.
        seen = storage.getItem(key);
      }
      report(NO_STORAGE_ERROR);
    } catch (error) {
      report({ storageError: error as Error, resumed: false });
    }
    for (const watcher of watchers) watcher();
  }

  function watch(): () => void {
    watchers.add(pull);
    globalThis.addEventListener?.('storage', pull);
    pull();
    return () => {
      watchers.delete(pull);
      globalThis.removeEventListener?.('storage', pull);
    };
  }

  return { pull, push, watch };
}
