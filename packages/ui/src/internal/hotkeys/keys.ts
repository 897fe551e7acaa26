import { lookUp } from '../look-up.js';

/** A key for each move, in lower case. */
export type Keys = Partial<Record<string, string>>;

/** Gives each move its own key: the one chosen, else its initial, else its last free letter. */
export function assignKeys(moves: readonly string[], chosen?: Keys, locale = 'en'): Keys {
  // Buttons show keys as capitals, so two keys with one capital, such as i and ı, count as one.
  const taken = new Map<string, [move: string, key: string]>();
  const capital = (key: string): string => key.toLocaleUpperCase(locale);
  for (const move of moves) {
    const key = lookUp(chosen, move)?.toLocaleLowerCase(locale);
    if (!key) continue;
    const [holder] = taken.get(capital(key)) ?? [];
    if (holder) throw new Error(`The hotkey "${key}" is given to both ${holder} and ${move}.`);
    taken.set(capital(key), [move, key]);
  }
  for (const move of moves) {
    if (lookUp(chosen, move)) continue;
    const letters = move.normalize().toLocaleLowerCase(locale).match(/\p{L}/gu) ?? [];
    const candidates = [letters[0], ...letters.reverse(), ...'abcdefghijklmnopqrstuvwxyz'];
    const key = candidates.find((letter) => letter && !taken.has(capital(letter)));
    if (key) taken.set(capital(key), [move, key]);
  }
  return Object.fromEntries(taken.values());
}

/** The move that a key press stands for, by its letter or by its digit. */
export function moveForKey<M extends string>(
  { key = '', code }: Pick<KeyboardEvent, 'key' | 'code'>,
  moves: readonly M[],
  keys: Keys,
  locale = 'en',
): M | undefined {
  const withKey = (wanted: string): M | undefined =>
    moves.find((move) => lookUp(keys, move) === wanted.toLocaleLowerCase(locale));
  // Go by the letter typed. If it is not a Latin one, go by the key's place on a US keyboard.
  const nonLatin = /^(?!\p{sc=Latin})[\p{L}\p{M}]/u.test(key);
  // AZERTY's digit row types symbols, so digits go by the key's place too.
  const digit = Number(/^Digit(\d)/.exec(code)?.[1] ?? key);
  return withKey(key) ?? (nonLatin ? withKey(code.replace('Key', '')) : moves[digit - 1]);
}
