import { Match } from '@roshambo/core';
import { ALL_SETUPS, lengthOf, RULES, STRATEGIES, type Setup } from '../setup/setup.js';
import { theirNameKey } from '../setup/use-names.js';
import { getPreference } from '../shell/use-preference.js';

export const idOf = ({ opponent, bestOf, rules }: Setup): string =>
  `${opponent}/${bestOf}/${rules}`;

export const storageKeyOf = (setup: Setup): string => `roshambo:game:${idOf(setup)}`;

/** By setup, the game on screen, and any that was left while it could not be stored. */
export const liveMatches = new Map<string, Match<string>>();

/** Blocked storage has nothing. */
export function storedText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** A setup's live game, or else a new one that has resumed the stored game. */
export function matchOf(setup: Setup): Match<string> {
  const live = liveMatches.get(idOf(setup));
  if (live) return live;
  const match = new Match({
    player1: { name: getPreference('name:player') },
    player2: { name: getPreference(theirNameKey(setup)), strategy: STRATEGIES[setup.opponent] },
    rules: RULES[setup.rules],
    bestOf: lengthOf(setup),
  });
  try {
    match.load(storedText(storageKeyOf(setup)));
  } catch {
    // There is no save, or one that the hook will report.
  }
  return match;
}

/** Whether any game holds a waiting pick, or rounds that are not in storage. */
export const wouldReloadLosePlay = (): boolean =>
  ALL_SETUPS.some((setup) => {
    const match = liveMatches.get(idOf(setup));
    const rounds = match?.toJSON().rounds;
    const isStored = !rounds || storedText(storageKeyOf(setup))?.includes(`"${rounds}"`);
    return match?.getState().picked.player1 || !isStored;
  });
