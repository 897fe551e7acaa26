import { useSyncExternalStore } from 'react';
import { storage, store } from '../saves/storage.js';

function subscribe(listener: () => void): () => void {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

/** A stored string, empty until set, and the same wherever it is used, in any tab. */
export function usePreference(name: string): [string, (value: string) => void] {
  const key = `roshambo:${name}`;
  const value = useSyncExternalStore(subscribe, () => storage.getItem(key) ?? '');
  return [value, (next) => void store(key, next)];
}
