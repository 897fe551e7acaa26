import { continues, readSave } from '../engine/save.js';

/** Where a game is kept. `localStorage` and `sessionStorage` fit. */
export interface GameStorage {
  /** The text under `key`, or null. */
  getItem(key: string): string | null;
  /** Stores the text, or throws. */
  setItem(key: string, value: string): void;
}

/** The text under `key`, or "" if there is none. */
export function readText(storage: GameStorage, key: string): string {
  const text = storage.getItem(key) ?? '';
  if (typeof text === 'string') return text;
  throw new TypeError('getItem must return text or null, not a promise.');
}

/** Whether `text` is the game in `other`, perhaps with more rounds. Damaged texts must be equal. */
function includesGame(text: string, other: string): boolean {
  try {
    const { rules } = JSON.parse(text);
    const [later, earlier] = [readSave(rules, text), readSave(rules, other)];
    return later.opponent === earlier.opponent && continues(later, earlier);
  } catch {
    return text === other;
  }
}

/** Backs up `text` under the first free `key:kept-N`. Of two copies of one game, only the longer is kept. */
export function keepAside(storage: GameStorage, key: string, text: string): void {
  for (let number = 1; ; number++) {
    const spare = `${key}:kept-${number}`;
    const kept = readText(storage, spare);
    if (includesGame(kept, text)) return;
    if (!kept || includesGame(text, kept)) return storage.setItem(spare, text);
  }
}
