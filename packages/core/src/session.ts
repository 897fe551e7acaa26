import { Match, strategyOf, type MatchOptions, type RematchOptions } from './match.js';
import { classic, type ClassicMove } from './rules.js';
import type { MatchState, Round, Seat } from './state.js';

/** The hook's options. */
export type GameOptions<M extends string = ClassicMove> = MatchOptions<M>;

export type GameSource<M extends string> = GameOptions<M> | Match<M>;

/** One game's life inside the hook, with no React in it. */
export interface Session<M extends string> {
  /** Whether `source` still describes this game. If not, it needs a new session. */
  fits(source: GameSource<M>): boolean;
  /** Applies the options that can change within a game: names and length. */
  follow(source: GameSource<M>): void;
  subscribe(listener: () => void): () => void;
  getState(): MatchState<M>;
  play(seat: Seat, move: M): Round<M> | null;
  rematch(options?: RematchOptions): void;
  reset(): void;
}

/** Equal for two sources exactly when they describe the same game. */
function identify<M extends string>(source: GameSource<M>): unknown {
  if (source instanceof Match) return source;
  const { moves = [], beats } = source.rules ?? classic;
  // The list of keys puts them in one order, however the rules were written.
  return JSON.stringify([strategyOf(source)?.name, beats], [...moves].sort());
}

export function openSession<M extends string>(initial: GameSource<M>): Session<M> {
  const match = initial instanceof Match ? initial : new Match(initial);
  const identity = identify(initial);
  let bestOf = match.getState().bestOf;

  return {
    fits: (source) => identify(source) === identity,
    follow(source) {
      if (source instanceof Match) return;
      match.rename('player1', source.player1?.name);
      match.rename('player2', source.player2?.name);
      const wanted = source.bestOf ?? null;
      if (wanted !== bestOf) match.rematch({ bestOf: (bestOf = wanted) });
    },
    subscribe: match.subscribe,
    getState: match.getState,
    play(seat, move) {
      const { winner, picked } = match.getState();
      return winner || picked[seat] === true ? null : match.pick(seat, move);
    },
    rematch: (options) => match.rematch(options),
    reset: () => match.reset(),
  };
}
