import { lookUp } from '../look-up.js';

/** A key for each move, in lower case. */
export type Keys = Partial<Record<string, string>>;

/** Gives each move its own key: the one chosen, else its initial, else its last free letter. */
export function assignKeys(moves: readonly string[], chosen?: Keys): Keys {
  const moveByKey = new Map<string, string>();
  const unassigned = moves.filter((move) => {
    const key = lookUp(chosen, move)?.toLowerCase();
    if (key && moveByKey.has(key)) {
      throw new Error(`The hotkey "${key}" is given to both ${moveByKey.get(key)} and ${move}.`);
    }
    if (key) moveByKey.set(key, move);
    return !key;
  });
  for (const move of unassigned) {
    const letters = move.toLowerCase().match(/\p{L}/gu) ?? [];
    const candidates = [letters[0], ...letters.reverse(), ...'abcdefghijklmnopqrstuvwxyz'];
    const key = candidates.find((letter) => letter && !moveByKey.has(letter));
    if (key) moveByKey.set(key, move);
  }
  return Object.fromEntries([...moveByKey].map(([key, move]) => [move, key]));
}

/** The move that a key press stands for, by its letter or by its digit. */
export function moveForKey<M extends string>(
  { key = '', code }: Pick<KeyboardEvent, 'key' | 'code'>,
  moves: readonly M[],
  keys: Keys,
): M | undefined {
  const withKey = (wanted: string): M | undefined =>
    moves.find((move) => lookUp(keys, move) === wanted.toLowerCase());
  // The letter typed counts. Only a layout with no Latin letters falls back on the key's place.
  const nonLatin = /^(?!\p{sc=Latin})[\p{L}\p{M}]/u.test(key);
  // AZERTY's digit row types symbols, so there too the place counts.
  const digit = Number(/^Digit(\d)/.exec(code)?.[1] ?? key);
  return withKey(key) ?? (nonLatin ? withKey(code.replace('Key', '')) : moves[digit - 1]);
}
