import { Match, useRockPaperScissors, type GameOptions, type LiveGame } from '@roshambo/core';
import { useEffect, useMemo } from 'react';
import { liveMatches, releaseIfStored } from './games.js';
import { readRecord, savedText, updateRecord, type GameRecord } from './records.js';
import { lengthOf, RULES, STRATEGIES, type Setup } from './setup.js';
import { namesIn, useNames } from './use-names.js';
import { storageKeyOf } from './use-preference.js';

function resumeMatch(setup: Setup, slot: string): Match<string> {
  const [yours, theirs] = namesIn(setup, readRecord(slot));
  const match = new Match({
    player1: { name: yours },
    player2: { name: theirs, strategy: STRATEGIES[setup.opponent] },
    rules: RULES[setup.rules],
    bestOf: lengthOf(setup),
  });
  try {
    match.load(savedText(slot));
  } catch {
    // There is no save, or one that the hook will report.
  }
  return match;
}

/** A game on this device. The demo owns the `Match`, so that unsaved rounds outlast a switch. */
export function useLocalGame(
  { id, slot, setup }: GameRecord,
  options?: GameOptions<string>,
): LiveGame<string> {
  const [yourName, theirName] = useNames(setup);
  const match = useMemo(() => liveMatches.get(id) ?? resumeMatch(setup, slot), [id, slot, setup]);
  const storageKey = storageKeyOf(`game:${slot}`);
  const game = useRockPaperScissors({ ...options, source: match, storageKey });

  useEffect(() => {
    match.rename('player1', yourName);
    match.rename('player2', theirName);
  }, [match, yourName, theirName]);

  // Not `onRound`, which a reload in the countdown would miss.
  useEffect(() => {
    let played = match.getState().allRounds.length;
    return match.subscribe(() => {
      const before = played;
      played = match.getState().allRounds.length;
      if (played > before && !match.resumed)
        updateRecord({ id, slot }, { playedAt: new Date().toJSON() });
    });
  }, [id, slot, match]);

  useEffect(() => {
    liveMatches.set(id, match);
    return () => releaseIfStored({ id, slot, setup });
  }, [id, slot, setup, match]);

  return game;
}
