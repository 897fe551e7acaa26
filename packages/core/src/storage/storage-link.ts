import { callAll, subscriber } from '../engine/listeners.js';
import type { Match } from '../engine/match.js';
import { continues, loadableText, readSave } from '../engine/save.js';
import { RoshamboError } from '../error.js';
import { keepAside, readText, type GameStorage } from './game-storage.js';

/** Keeps a `Match` and a stored text in step. */
export interface StorageLink {
  readonly key: string;
  /** Why the game could not be saved, or the save not be read. */
  error: Error | null;
  /** Catches up with the stored text. Never writes. */
  read(): void;
  /** Stores the game. */
  write(): void;
  /** While it has a listener, it writes each change and reads each of another game's. */
  subscribe(listener: () => void): () => void;
}

export interface LinkOptions {
  key: string;
  /** A function, since even naming `localStorage` can throw. */
  getStorage: () => GameStorage;
  /** The length of a match, which outranks the one that is first found. */
  bestOf?: number | null;
  /** Whether this game takes over the key from one with other rules or another opponent. */
  takesOver?: boolean;
}

/** The `storage` event skips the page that wrote, so games on one page tell each other. */
const readers = new Set<() => void>();

/** One rule: no write replaces rounds that the writer does not hold, unless first kept aside. */
export function linkStorage(
  match: Match<string>,
  { key, getStorage, bestOf, takesOver }: LinkOptions,
): StorageLink {
  const listeners = new Set<() => void>();
  /** The stored text, when last read or written. */
  let seen: string | undefined;
  /** Whether that text has rounds that this game does not hold, and must be kept aside. */
  let isForeign = false;
  /** Set while the reason for that is that both have been played on. */
  let conflict: Error | null = null;
  /** This game's rounds when it was last in step with storage. */
  let storedRounds = '';
  let isLoading = false;

  function takeIn(text: string, isFirst: boolean): void {
    const game = match.toJSON();
    const hasUnsavedRounds = !storedRounds.startsWith(game.rounds);
    if (!text) {
      if (!isFirst && !hasUnsavedRounds) match.reset();
      storedRounds = '';
      return;
    }

    isForeign = true;
    const save = readSave(game.rules, text);
    // A save from before opponents were noted is anyone's, unless this game has just taken its key.
    const { opponent = isFirst && takesOver ? undefined : match.opponent } = save;
    if (opponent !== match.opponent) return;

    if (!hasUnsavedRounds || continues(save, game)) {
      if (`${save.matches}${save.rounds}` !== `${game.matches}${game.rounds}`) match.load(save);
      link.error = null;
    } else if (!continues(game, save)) {
      link.error = conflict = new RoshamboError(
        'storage-conflict',
        'Another game was stored. It is kept aside.',
      );
      return;
    }
    storedRounds = save.rounds;
    isForeign = false;
  }

  /** Throws if storage cannot be read. A text that cannot be understood is only reported. */
  function catchUp(): void {
    const text = readText(getStorage(), key);
    if (text === seen) return;
    const isFirst = seen === undefined;
    seen = text;
    isForeign = false;
    conflict = null;
    isLoading = true;
    try {
      takeIn(text, isFirst);
      if (isFirst && match.resumed && bestOf !== undefined && bestOf !== match.getState().bestOf) {
        match.rematch({ bestOf });
      }
    } catch (error) {
      if (!(isFirst && takesOver)) link.error = error as Error;
    }
    isLoading = false;
  }

  function read(): void {
    try {
      catchUp();
    } catch (error) {
      link.error = error as Error;
    }
    callAll(listeners);
  }

  function write(): void {
    try {
      catchUp();
      const storage = getStorage();
      const save = { ...match.toJSON(), opponent: match.opponent };
      const text = loadableText(save);
      if (isForeign) keepAside(storage, key, seen as string);
      storage.setItem(key, text);
      seen = text;
      storedRounds = save.rounds;
      link.error = conflict;
      isForeign = false;
      conflict = null;
    } catch (error) {
      link.error = error as Error;
    }
    callAll(readers);
  }

  const link: StorageLink = {
    key,
    error: null,
    read,
    write,
    subscribe: subscriber(listeners, () => {
      let { players } = match.getState();
      const unsubscribe = match.subscribe(() => {
        const state = match.getState();
        // Names and waiting picks are not stored.
        const isNews = state.players === players && !state.picked.player1 && !state.picked.player2;
        players = state.players;
        if (isNews && !isLoading) write();
        else callAll(listeners);
      });
      readers.add(read);
      globalThis.addEventListener?.('storage', read);
      read();
      return () => {
        unsubscribe();
        readers.delete(read);
        globalThis.removeEventListener?.('storage', read);
      };
    }),
  };
  return link;
}
