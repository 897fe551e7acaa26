'use client';

import { useEffect, useInsertionEffect, useMemo, useRef, useSyncExternalStore } from 'react';
import { checkSeat, isOver, viewerOf, whoseTurn } from '../engine/seats.js';
import type { LiveGame } from './live-game.js';
import type { ScreenOptions } from './options.js';
import type { Presenter } from './presenter.js';

/** Binds a presenter to a component. Both public hooks end here. */
export function useLiveGame<M extends string>(
  presenter: Presenter<M>,
  options: ScreenOptions<M>,
): LiveGame<M> {
  const { seat = null, revealDelay = 0 } = options;
  if (seat) checkSeat(seat);

  const { subscribe, getSnapshot } = presenter;
  const snapshot = useSyncExternalStore(subscribe, getSnapshot, getSnapshot);

  // Insertion effects run before all others, so even a child's effect plays on the new source.
  const committed = useRef(presenter);
  const isMounted = useRef(false);
  useInsertionEffect(() => {
    presenter.setOptions(options);
    committed.current = presenter;
    isMounted.current = true;
    return () => void (isMounted.current = false);
  });

  useEffect(() => presenter.didRender(snapshot), [presenter, snapshot]);
  useEffect(
    () => () => {
      // StrictMode's trial unmount gets here too, but it leaves insertion effects in place.
      if (!isMounted.current || committed.current !== presenter) presenter.finish();
    },
    [presenter],
  );

  const actions = useMemo<Pick<LiveGame<M>, 'play' | 'rematch' | 'reset'>>(
    () => ({
      play: (move, seat) => committed.current.play(move, seat),
      rematch: (options) => committed.current.rematch(options),
      reset: () => committed.current.reset(),
    }),
    [],
  );

  return useMemo(() => {
    const { state, isCountingDown, requestedIn, tap, ...status } = snapshot;
    const turn = whoseTurn(state, seat);
    // A round may arrive before the answer to the pick that finished it.
    const isPickOnItsWay =
      requestedIn?.allRounds.length === state.allRounds.length && !requestedIn.winner;
    let phase: LiveGame['phase'] = turn && !isPickOnItsWay ? 'picking' : 'waiting';
    if (isOver(state)) phase = 'over';
    if (isCountingDown) phase = 'revealing';
    // Two people who share a screen have no seat, and must not see each other's move.
    const viewer = viewerOf(state.players, seat);
    const isAwaited = phase === 'waiting' || phase === 'revealing';
    const { canRematch = true, wantsRematch } = state;
    const hasAsked = !!(requestedIn?.winner || (viewer && wantsRematch?.[viewer]));
    return {
      closed: null,
      ...state,
      canRematch,
      ...status,
      ...actions,
      ownPick: state.ownPick ?? (isAwaited && tap?.seat === viewer ? tap.move : null),
      phase,
      turn: isCountingDown || requestedIn ? null : turn,
      mayRematch: phase === 'over' && !state.closed && canRematch && !hasAsked,
      seat,
      revealDelay,
    };
  }, [snapshot, actions, seat, revealDelay]);
}
