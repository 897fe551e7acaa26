import { useSyncExternalStore } from 'react';

const listeners = new Set<() => void>();
/** What was chosen while storage was blocked or full. It holds for this visit. */
const forThisVisit = new Map<string, string>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

/** A stored string, empty until set. */
export function getPreference(name: string): string {
  try {
    return forThisVisit.get(name) ?? localStorage.getItem(`roshambo:${name}`) ?? '';
  } catch {
    return '';
  }
}

export function setPreference(name: string, value: string): void {
  try {
    localStorage.setItem(`roshambo:${name}`, value);
    forThisVisit.delete(name);
  } catch {
    forThisVisit.set(name, value);
  }
  for (const listener of listeners) listener();
}

/** A preference as React state: the same wherever it is used, in any tab. */
export function usePreference(name: string): [string, (value: string) => void] {
  const value = useSyncExternalStore(subscribe, () => getPreference(name));
  return [value, (next) => setPreference(name, next)];
}
