'use client';

import { useEffect, useMemo, useSyncExternalStore } from 'react';
import type { GameSource } from '../engine/source.js';
import type { RockPaperScissors } from '../rock-paper-scissors.js';
import type { ClassicMove } from '../rules.js';
import { describeGame, isSameGame, type DescribedGame } from './described-game.js';
import type { LiveGame } from './live-game.js';
import type { GameOptions } from './options.js';
import { useKeptGame } from './use-kept-game.js';
import { useLiveGame } from './use-live-game.js';

const subscribeToNothing = (): (() => void) => () => {};

/** False on a server and while hydrating, when a stored game would not match the markup. */
function useIsHydrated(): boolean {
  return useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
}

/**
 * A game as React state. Takes options, which may be written inline, or a game that the caller
 * owns, which is short for `{ source }`.
 */
export function useRockPaperScissors<M extends string = ClassicMove>(
  setup: GameOptions<M> | GameSource<M> | RockPaperScissors = {},
): LiveGame<M> {
  const options: GameOptions<M> =
    'getState' in setup || 'match' in setup ? { source: setup } : setup;
  const isHydrated = useIsHydrated();
  const game = useKeptGame<DescribedGame<M>>(
    (kept) => isSameGame(kept.options, options),
    (previous) => describeGame(options, isHydrated, previous),
  );
  const live = useLiveGame(game.presenter, options);
  useEffect(() => game.update(options));

  // The same rules may get new verbs, or a new order, in mid-game.
  const rules = (!options.source && options.rules) || live.rules;
  const rulesText = JSON.stringify(rules);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- Inline rules are new in each render.
  return useMemo(() => ({ ...live, rules }), [live, rulesText]);
}
