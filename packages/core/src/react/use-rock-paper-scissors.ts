'use client';

import { useMemo, useSyncExternalStore } from 'react';
import { checkSeat, whoseTurn } from '../engine/seats.js';
import type { GameSource } from '../engine/source.js';
import type { Seat } from '../engine/state.js';
import type { RockPaperScissors } from '../rock-paper-scissors.js';
import type { ClassicMove } from '../rules.js';
import type { LiveGame } from './live-game.js';
import type { GameOptions } from './options.js';
import type { View } from './screen.js';
import { useScreen } from './use-screen.js';

function phaseOf(
  { state, revealing, askedIn }: View<string>,
  seat: Seat | null,
): NonNullable<LiveGame['phase']> {
  if (revealing) return 'revealing';
  if (state.winner) return 'over';
  // A round may arrive before the answer to the pick that finished it.
  const isOnItsWay = askedIn?.allRounds.length === state.allRounds.length && !askedIn.winner;
  return isOnItsWay || !whoseTurn(state, seat) ? 'waiting' : 'picking';
}

/**
 * A game as React state. Takes options, which may be written inline, or a game that the caller
 * owns, which is short for `{ source }`.
 */
export function useRockPaperScissors<M extends string = ClassicMove>(
  setup: GameOptions<M> | GameSource<M> | RockPaperScissors = {},
): Required<LiveGame<M>> {
  const options = 'getState' in setup || 'match' in setup ? { source: setup } : setup;
  const { seat = null, revealDelay = 0 } = options;
  if (seat) checkSeat(seat);

  const [opened, latest] = useScreen(options);
  const { subscribe, getView, getServerView } = opened.screen;
  const view = useSyncExternalStore(subscribe, getView, getServerView);
  // The same rules may get new verbs, or a new order, in mid-game.
  const rules = (!options.source && opened.options.rules) || view.state.rules;

  const actions = useMemo<Pick<LiveGame<M>, 'play' | 'rematch' | 'reset'>>(
    () => ({
      play: (move, player = latest.options.seat ?? 'player1') =>
        latest.screen?.play(player, move) ?? null,
      rematch: (rematchOptions) => latest.screen?.rematch(rematchOptions),
      reset: () => latest.screen?.reset(),
    }),
    [latest],
  );

  return useMemo(() => {
    const { state, revealing, askedIn, ...status } = view;
    const turn = revealing || askedIn ? null : whoseTurn(state, seat);
    const phase = phaseOf(view, seat);
    return { ...state, ...status, ...actions, rules, phase, turn, seat, revealDelay };
  }, [view, actions, rules, seat, revealDelay]);
}
