import { Match, strategyOf, type MatchOptions, type RematchOptions } from '../engine/match.js';
import { classic, type ClassicMove } from '../rules.js';
import type { MatchState, Round, Seat } from '../engine/state.js';
import {
  NO_STORAGE_ERROR,
  linkStorage,
  type GameStorage,
  type StorageStatus,
} from '../storage/storage-link.js';

/** The hook's options: those of a `Match`, and where to keep the game. */
export interface GameOptions<M extends string = ClassicMove> extends MatchOptions<M> {
  /** Keeps the game under this key, so that a reload resumes it. Left out: nothing is stored. */
  storageKey?: string;
  /** Where `storageKey` points. Defaults to `localStorage`. */
  storage?: GameStorage;
}

export type GameSource<M extends string> = GameOptions<M> | Match<M>;

/** One game's life inside the hook, with no React in it. */
export interface Session<M extends string> {
  /** This session if `source` still describes its game, or else a new one. */
  for(source: GameSource<M>): Session<M>;
  /** Applies the options that can change within a game. */
  follow(source: GameSource<M>): void;
  subscribe(listener: () => void): () => void;
  /** The first call resumes the stored game. */
  getState(): MatchState<M>;
  /** Never reads storage, so that hydration starts from what the server rendered. */
  getServerState(): MatchState<M>;
  getStatus(): StorageStatus;
  play(seat: Seat, move: M): Round<M> | null;
  rematch(options?: RematchOptions): void;
  reset(): void;
}

/** Equal for two sources exactly when they describe the same game. */
function identify<M extends string>(source: GameSource<M>): unknown {
  if (source instanceof Match) return source;
  const { moves = [], beats } = source.rules ?? classic;
  // The list of keys puts them in one order, however the rules were written.
  return JSON.stringify([source.storageKey, strategyOf(source)?.name, beats], [...moves].sort());
}

/** `previousKey` is the storage key of the game that this one replaces. */
export function openSession<M extends string>(
  initial: GameSource<M>,
  previousKey?: string,
): Session<M> {
  const owned = initial instanceof Match;
  const match = owned ? initial : new Match(initial);
  const identity = identify(initial);
  const listeners = new Set<() => void>();
  let options: GameOptions<M> = owned ? {} : initial;
  let status = NO_STORAGE_ERROR;
  let opened = false;

  const key = options.storageKey;
  const link = key
    ? linkStorage(
        match,
        key,
        () => options.storage ?? localStorage,
        key === previousKey,
        (change) => {
          status = { ...status, ...change };
          for (const listener of listeners) listener();
        },
      )
    : undefined;

  /** Catches up first, so that no change is made to a stale game. */
  function change(action: () => void): void {
    link?.pull();
    action();
    link?.push();
  }

  const session: Session<M> = {
    for: (source) => (identify(source) === identity ? session : openSession(source, key)),
    follow(source) {
      if (source instanceof Match) return;
      const bestOf = source.bestOf ?? null;
      const isNewLength = bestOf !== (options.bestOf ?? null);
      options = source;
      match.rename('player1', source.player1?.name);
      match.rename('player2', source.player2?.name);
      if (isNewLength) session.rematch({ bestOf });
    },
    subscribe(listener) {
      listeners.add(listener);
      const stops = [() => listeners.delete(listener), match.subscribe(listener), link?.watch()];
      return () => stops.forEach((stop) => stop?.());
    },
    getState() {
      if (link && !opened) {
        opened = true;
        link.pull();
        // A length given in the options outranks the one that was stored.
        const { bestOf } = options;
        if (bestOf !== undefined && bestOf !== match.getState().bestOf) match.rematch({ bestOf });
      }
      return match.getState();
    },
    getServerState: match.getState,
    getStatus: () => status,
    play(seat, move) {
      link?.pull();
      const { winner, picked } = match.getState();
      const round = winner || picked[seat] === true ? null : match.pick(seat, move);
      if (round) link?.push();
      return round;
    },
    rematch: (rematchOptions) => change(() => match.rematch(rematchOptions)),
    reset: () => change(() => match.reset()),
  };
  return session;
}
