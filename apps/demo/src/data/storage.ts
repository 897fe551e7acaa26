// The site's texts in `localStorage`, which throws when it is blocked or full.
const PREFIX = 'roshambo:';

/** Calls `listener` when a text changes, in any tab. */
export function subscribe(listener: () => void): () => void {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

/** Tells this tab of a change. The browser tells only the others. */
export const notify = (): void => void dispatchEvent(new Event('storage'));

function tryStorage<Result>(action: (storage: Storage) => Result): Result | null {
  try {
    return action(localStorage);
  } catch {
    return null;
  }
}

/** Empty if there is none. */
export const readText = (name: string): string =>
  tryStorage((storage) => storage.getItem(PREFIX + name)) ?? '';

/** Says whether storage now has the text. */
export function writeText(name: string, text: string): boolean {
  tryStorage((storage) => storage.setItem(PREFIX + name, text));
  return readText(name) === text;
}

export const removeText = (name: string): void =>
  void tryStorage((storage) => storage.removeItem(PREFIX + name));

/** What follows `start`, in each stored name that begins with it. */
export const storedNames = (start: string): string[] =>
  (tryStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length + start.length));
