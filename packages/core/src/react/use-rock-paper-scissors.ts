'use client';

import {
  useEffect,
  useInsertionEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import type { Match, RematchOptions } from '../engine/match.js';
import type { RockPaperScissors } from '../rock-paper-scissors.js';
import type { ClassicMove } from '../rules.js';
import { openSession, type GameOptions, type GameSource } from './session.js';
import type { MatchState, Round, Seat } from '../engine/state.js';
import type { StorageStatus } from '../storage/storage-link.js';

/** What the hook returns: the state, and functions that never change identity. */
export interface LiveGame<M extends string = ClassicMove> extends MatchState<M>, StorageStatus {
  /**
   * Picks a move, for `player1` unless a seat is given. Returns the round if this pick finished
   * one. A pick that comes late or twice is ignored; a move that does not exist throws.
   */
  readonly play: (move: M, seat?: Seat) => Round<M> | null;
  /** Starts a new match. Past matches, and what the computer has learned, stay. */
  readonly rematch: (options?: RematchOptions) => void;
  /** Forgets every match. */
  readonly reset: () => void;
}

/**
 * A game as React state. Takes options, which may be written inline, or a `Match` or
 * `RockPaperScissors` that the caller owns.
 */
export function useRockPaperScissors<M extends string = ClassicMove>(
  source: GameOptions<M> | Match<M> | RockPaperScissors = {},
): LiveGame<M> {
  const setup = ('match' in source ? source.match : source) as GameSource<M>;
  const [kept, keep] = useState(() => openSession(setup));
  const session = kept.for(setup);
  if (session !== kept) keep(session);
  useEffect(() => session.follow(setup));

  // An insertion effect runs first, so even a child's effects reach the current game.
  const latest = useRef(session);
  useInsertionEffect(() => {
    latest.current = session;
  });
  const actions = useMemo<Pick<LiveGame<M>, 'play' | 'rematch' | 'reset'>>(
    () => ({
      play: (move, seat = 'player1') => latest.current.play(seat, move),
      rematch: (options) => latest.current.rematch(options),
      reset: () => latest.current.reset(),
    }),
    [],
  );

  const { subscribe, getState, getServerState, getStatus } = session;
  const state = useSyncExternalStore(subscribe, getState, getServerState);
  const status = useSyncExternalStore(subscribe, getStatus, getStatus);
  return useMemo(() => ({ ...state, ...status, ...actions }), [state, status, actions]);
}
