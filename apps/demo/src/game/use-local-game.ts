import { useRockPaperScissors, type GameOptions, type LiveGame } from '@roshambo/core';
import { useEffect, useMemo } from 'react';
import { idOf, liveMatches, matchOf, storageKeyOf } from '../saves/live-matches.js';
import type { Setup } from '../setup/setup.js';
import { useNames } from '../setup/use-names.js';

/** A setup's game. The demo owns the `Match`, so that one with unsaved rounds outlasts a switch. */
export function useLocalGame(setup: Setup, options?: GameOptions<string>): LiveGame<string> {
  const [[yourName], [theirName]] = useNames(setup);
  const match = useMemo(() => matchOf(setup), [setup]);
  const game = useRockPaperScissors({ ...options, source: match, storageKey: storageKeyOf(setup) });

  useEffect(() => {
    match.rename('player1', yourName);
    match.rename('player2', theirName);
  }, [match, yourName, theirName]);

  const isStored = !game.storageError || !game.allRounds.length;
  useEffect(() => {
    liveMatches.set(idOf(setup), match);
    if (isStored) return () => void liveMatches.delete(idOf(setup));
  }, [setup, match, isStored]);

  return game;
}
