import { useSyncExternalStore } from 'react';
import { notify, readText, subscribe, writeText } from './storage.js';

/** What was set while storage was blocked or full. It holds for this visit. */
const forThisVisit = new Map<string, string>();

/** A stored string, empty until set. */
export const getPreference = (name: string): string => forThisVisit.get(name) ?? readText(name);

export function setPreference(name: string, value: string): void {
  if (writeText(name, value)) forThisVisit.delete(name);
  else forThisVisit.set(name, value);
  notify();
}

/** A preference as React state: the same wherever it is used, in any tab. */
export function usePreference(name: string): [string, (value: string) => void] {
  const value = useSyncExternalStore(subscribe, () => getPreference(name));
  return [value, (next) => setPreference(name, next)];
}

/** Asks the browser not to clear the games when it is short of room. It may ask the player, so once is enough. */
export function askToKeepStorage(): void {
  // Only a secure page can ask.
  if (getPreference('keep') || !navigator.storage) return;
  setPreference('keep', 'asked');
  void navigator.storage.persist();
}
