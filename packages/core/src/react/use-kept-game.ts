'use client';

import { useState } from 'react';
import type { GameSource } from '../engine/source.js';
import { RoshamboError } from '../error.js';

const ADVICE = 'A new source replaced the game. Keep it: useState(() => new Match()).';

/** A game that is replaced in more renders in a row than this is being made anew in each. */
const MAX_REPLACEMENTS = 3;

/** Keeps a game between renders for as long as it `fits`, and then makes the next. */
export function useKeptGame<Game>(
  fits: (game: Game) => boolean,
  make: (previous?: Game) => Game,
): Game {
  const [{ game, replacements }, keep] = useState(() => ({ game: make(), replacements: 0 }));
  if (replacements > MAX_REPLACEMENTS) throw new RoshamboError('invalid-source', ADVICE);
  if (fits(game)) {
    if (replacements) keep({ game, replacements: 0 });
    return game;
  }
  // Returned at once, or the rest of this render would mix the new options with the old game.
  const next = make(game);
  keep({ game: next, replacements: replacements + 1 });
  return next;
}

/**
 * Warns when a new `Match` replaces a game in play. It is no error, because a parent that writes
 * `source={new Match()}` by mistake looks just like one that means to start afresh.
 */
export function warnIfGameIsLost(previous: GameSource<string>, next: GameSource<string>): void {
  const hasRounds = (source: GameSource<string>): boolean => source.getState().allRounds.length > 0;
  if ('load' in next && hasRounds(previous) && !hasRounds(next)) console.warn(ADVICE);
}
