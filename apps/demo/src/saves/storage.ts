import type { GameStorage } from '@roshambo/core';

/** What could not be stored. It lasts for the visit, so that changing the setup loses nothing. */
const unsaved = new Map<string, string>();

/** `localStorage`, with memory behind it. A failed write still throws, for the hook to report. */
export const storage: GameStorage = {
  getItem(key) {
    try {
      return unsaved.get(key) ?? localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  setItem(key, value) {
    unsaved.set(key, value);
    localStorage.setItem(key, value);
    unsaved.delete(key);
  },
};

/** Stores a value and tells this page, as the browser tells other tabs. False if only in memory. */
export function store(key: string, value: string): boolean {
  try {
    storage.setItem(key, value);
    return true;
  } catch {
    return false;
  } finally {
    dispatchEvent(new StorageEvent('storage', { key }));
  }
}

/** False if the browser denies this site its storage, or anything is held only in memory. */
export function isAllStored(): boolean {
  try {
    localStorage.getItem('');
    return !unsaved.size;
  } catch {
    return false;
  }
}
