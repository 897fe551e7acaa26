const STORAGE_KEY = 'roshambo:key';

let pagesKey: string | undefined;

// Unlike randomUUID, this exists on a page served over plain HTTP.
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** This browser's key, and whether it will outlast a reload. It never changes while the page is open. */
export function ownKey(): [key: string, isKept: boolean] {
  try {
    const stored: string = (localStorage[STORAGE_KEY] ??= pagesKey ?? newKey());
    return [(pagesKey ??= stored), pagesKey === stored];
  } catch {
    return [(pagesKey ??= newKey()), false];
  }
}
