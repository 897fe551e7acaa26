import { useSyncExternalStore } from 'react';

const PREFIX = 'roshambo:';

const listeners = new Set<() => void>();
/** What was set while storage was blocked or full. It holds for this visit. */
const forThisVisit = new Map<string, string>();

/** Calls `listener` when anything is set or removed, in any tab. */
export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

/** Null if storage is blocked or full. */
function tryStorage<Result>(action: (storage: Storage) => Result): Result | null {
  try {
    return action(localStorage);
  } catch {
    return null;
  }
}

export const storageKeyOf = (name: string): string => PREFIX + name;

/** The text that would outlast a reload, or null. */
export const storedText = (name: string): string | null =>
  tryStorage((storage) => storage.getItem(storageKeyOf(name)));

/** A stored string, empty until set. */
export const getPreference = (name: string): string =>
  forThisVisit.get(name) ?? storedText(name) ?? '';

/** What follows `start`, in each name that is set and begins with it. */
export function namesAfter(start: string): string[] {
  const keys = [...(tryStorage(Object.keys) ?? []), ...[...forThisVisit.keys()].map(storageKeyOf)];
  const prefix = storageKeyOf(start);
  return [...new Set(keys)].flatMap((key) =>
    key.startsWith(prefix) ? key.slice(prefix.length) : [],
  );
}

export function setPreference(name: string, value: string): void {
  tryStorage((storage) => storage.setItem(storageKeyOf(name), value));
  if (storedText(name) === value) forThisVisit.delete(name);
  else forThisVisit.set(name, value);
  for (const listener of listeners) listener();
}

export function removePreference(name: string): void {
  tryStorage((storage) => storage.removeItem(storageKeyOf(name)));
  forThisVisit.delete(name);
  for (const listener of listeners) listener();
}

/** A preference as React state: the same wherever it is used, in any tab. */
export function usePreference(name: string): [string, (value: string) => void] {
  const value = useSyncExternalStore(subscribe, () => getPreference(name));
  return [value, (next) => setPreference(name, next)];
}
