'use client';

import type { GameSource } from '../engine/source.js';
import type { ClassicMove } from '../rules.js';
import type { LiveGame } from './live-game.js';
import type { ScreenOptions } from './options.js';
import { Presenter } from './presenter.js';
import { useKeptGame, warnIfGameIsLost } from './use-kept-game.js';
import { useLiveGame } from './use-live-game.js';

/**
 * Any `GameSource` as React state. It returns what `useRockPaperScissors` does, and brings no
 * engine, storage or opponent into your bundle. Keep `source` between renders.
 */
export function useGameSource<M extends string = ClassicMove>(
  source: GameSource<M>,
  options: ScreenOptions<M> = {},
): LiveGame<M> {
  const presenter = useKeptGame<Presenter<M>>(
    (kept) => kept.source === source,
    (previous) => {
      if (previous) warnIfGameIsLost(previous.source, source);
      return new Presenter(source, 'report');
    },
  );
  return useLiveGame(presenter, options);
}
