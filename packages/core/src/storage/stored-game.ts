import { Ledger } from '../engine/ledger.js';
import { callAll } from '../engine/listeners.js';
import type { Match } from '../engine/match.js';
import { continues, loadableText, readSave, replaySave, type SavedGame } from '../engine/save.js';
import type { GameSource } from '../engine/source.js';
import type { MatchState } from '../engine/state.js';
import { RoshamboError } from '../error.js';
import { findSave, keepAside, readText, type GameStorage } from './game-storage.js';

/**
 * A source that keeps a `Match` and a stored text in step. It reads before each change, and while
 * it has a listener it writes each change and reads each of another game's.
 */
export interface StoredGame<M extends string> extends GameSource<M> {
  readonly key: string;
  /** Left out: `localStorage`, which is named only when it is used, since even that can throw. */
  storage: GameStorage | undefined;
  storageError: Error | null;
  unsaved: boolean;
  /** Catches up with the stored text. Never writes. */
  read(): void;
  /** Shows the stored game until the first read, and leaves the match as it is. */
  peek(): void;
}

export interface StoredGameOptions {
  key: string;
  storage?: GameStorage;
  /** The length of a match. If the game that is first found has another, the next match starts. */
  bestOf?: number | null;
}

/** The `storage` event skips the page that wrote, so games on one page tell each other. */
const readers = new Set<() => void>();

/** A game's matches and rounds, as a text to compare. */
const playOf = ({ matches, rounds }: SavedGame): string => `${matches}:${rounds}`;

/** Which game goes on, given the rounds that storage held before it changed to `theirs`. */
function decide(
  ours: SavedGame,
  theirs: SavedGame,
  before: string,
): 'ours' | 'theirs' | 'conflict' {
  if (before.startsWith(ours.rounds) || continues(theirs, ours)) return 'theirs';
  return !theirs.rounds || continues(ours, theirs) ? 'ours' : 'conflict';
}

/** One rule: no write replaces rounds that the writer does not hold, unless first kept aside. */
export function storedGame<M extends string>(
  match: Match<M>,
  { key, storage, bestOf }: StoredGameOptions,
): StoredGame<M> {
  const { rules } = match.getState();
  const listeners = new Set<() => void>();
  const getStorage = (): GameStorage => stored.storage ?? localStorage;
  /** What storage last held, and the rounds that this game shared with it. With an `error`, it must be kept aside. */
  let seen: { text?: string; rounds: string; error?: RoshamboError } = { rounds: '' };
  /** The play as it was last loaded or offered to storage. Any other is a change to write. */
  let settled = playOf(match.toJSON());
  let peeked: MatchState<M> | undefined;

  function report(error: unknown, unsaved = false): void {
    stored.storageError = error as Error | null;
    stored.unsaved = unsaved;
  }

  /** Throws if the text cannot be understood, or if both it and the match have been played on. */
  function takeIn(text: string): void {
    const ours = match.toJSON();
    const empty: SavedGame = { ...ours, matches: [[match.getState().bestOf, 0]], rounds: '' };
    const theirs = text ? readSave(rules, text) : empty;
    const decision = decide(ours, theirs, seen.rounds);
    if (decision === 'conflict') {
      throw new RoshamboError('storage-conflict', 'Another game was stored. It is kept aside.');
    }
    const isFirst = seen.text === undefined;
    seen = { text, rounds: theirs.rounds };
    if (decision === 'ours') return;

    report(null);
    settled = playOf(theirs);
    if (settled !== playOf(ours)) match.load(theirs);
    if (isFirst && bestOf !== undefined && bestOf !== match.getState().bestOf) {
      match.rematch({ bestOf });
      settled = playOf(match.toJSON());
    }
  }

  /** Returns the key that the game is stored under. Throws if storage cannot be read. */
  function catchUp(): string {
    peeked = undefined;
    const [place, text] = findSave(getStorage(), key, rules, match.opponent);
    try {
      if (text !== seen.text) takeIn(text);
    } catch (error) {
      seen = { ...seen, text, error: error as RoshamboError };
      report(error, stored.unsaved);
    }
    return place;
  }

  function read(): void {
    try {
      catchUp();
    } catch (error) {
      report(error, true);
    }
    callAll(listeners);
  }

  /** Writes the match if its play has changed. Names and waiting picks are not stored. */
  function write(): void {
    if (playOf(match.toJSON()) === settled) return callAll(listeners);
    settled = playOf(match.toJSON());
    try {
      const place = catchUp();
      const save = { ...match.toJSON(), opponent: match.opponent };
      const text = loadableText(save);
      if (seen.text && seen.error) keepAside(getStorage(), place, seen.text);
      getStorage().setItem(place, text);
      report(seen.error?.code === 'storage-conflict' ? seen.error : null);
      // Otherwise, a storage that keeps nothing would seem to have been cleared.
      if (readText(getStorage(), place) === text) seen = { text, rounds: save.rounds };
    } catch (error) {
      report(error, true);
    }
    callAll(readers);
  }

  function change<Result>(action: () => Result): Result {
    read();
    const result = action();
    // With a listener, the change has already been written.
    if (!listeners.size) write();
    return result;
  }

  const stored: StoredGame<M> = {
    key,
    storage,
    storageError: null,
    unsaved: false,
    get resumed() {
      return !!peeked || match.resumed;
    },
    getState: () => peeked ?? match.getState(),
    // Another tab may have ended the match, and then the pick has come late.
    pick: (seat, move) => change(() => (match.getState().winner ? null : match.pick(seat, move))),
    rematch: (options) => change(() => match.rematch(options)),
    reset: () => change(() => match.reset()),
    read,
    peek() {
      const { players, picked, allRounds } = match.getState();
      if (allRounds.length) return;
      try {
        const [, text] = findSave(getStorage(), key, rules, match.opponent);
        peeked = replaySave(readSave(rules, text), new Ledger(rules)).snapshot(players, picked);
      } catch {
        // The first read reports it.
      }
    },
    subscribe(listener) {
      listeners.add(listener);
      read();
      // Each of these adds its function only once, however many listeners there are.
      const unsubscribe = match.subscribe(write);
      readers.add(read);
      globalThis.addEventListener?.('storage', read);
      // The match may have changed while nobody was listening.
      write();
      return () => {
        listeners.delete(listener);
        if (listeners.size) return;
        unsubscribe();
        readers.delete(read);
        globalThis.removeEventListener?.('storage', read);
      };
    },
  };
  return stored;
}
