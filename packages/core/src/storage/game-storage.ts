import { sameRules, type Rules } from '../rules.js';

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

/** Whether `text` is a save with other rules or another opponent. One that names no opponent is anyone's. */
function isOtherGame(text: string, rules: Rules, opponent: string | null): boolean {
  try {
    const save = { opponent, ...JSON.parse(text.trim()) };
    return !!save.rules && (save.opponent !== opponent || !sameRules(rules, save.rules));
  } catch {
    return false;
  }
}

/** Where a game is stored: under the first of `key`, `key:kept-1` and so on that no other game has. */
export function findSave(
  storage: GameStorage,
  key: string,
  rules: Rules,
  opponent: string | null,
): [key: string, text: string] {
  for (let number = 0, previous = ''; ; number++) {
    const place = number ? `${key}:kept-${number}` : key;
    const text = readText(storage, place);
    // A storage that ignores its keys would give this text for ever.
    if (text === previous) return [place, ''];
    if (!isOtherGame(text, rules, opponent)) return [place, text];
    previous = text;
  }
}

/** Backs up `text` under the first free `key:kept-N`, unless it is there already. */
export function keepAside(storage: GameStorage, key: string, text: string): void {
  for (let number = 1; ; number++) {
    const spare = `${key}:kept-${number}`;
    const kept = readText(storage, spare);
    if (kept === text) return;
    if (!kept) return storage.setItem(spare, text);
  }
}
