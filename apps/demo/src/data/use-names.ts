import { useRecord, type GameRecord, type Pair } from './records.js';
import { useGameLink } from './navigation.js';
import { getPreference, setPreference, usePreference } from './use-preference.js';
import type { Setup } from './setup.js';

/** The computer and the friend each keep their own name. */
const theirNameKey = ({ opponent }: Setup): string =>
  opponent === 'friend' ? 'name:friend' : 'name:computer';

/** What players with no names are called. */
export const placeholdersOf = ({ opponent }: Setup): Pair =>
  opponent === 'friend' ? ['Player', 'Player 2'] : ['You', 'Computer'];

/** Two friends' names belong to their game. Against the computer, names are settings. */
export const namesIn = (setup: Setup, game?: GameRecord): Pair =>
  game?.names ?? [getPreference('name:player'), getPreference(theirNameKey(setup))];

/** Sets the names against the computer, or those that new games of two friends start with. */
export function setDefaultNames(setup: Setup, [yours, theirs]: Pair): void {
  setPreference('name:player', yours);
  setPreference(theirNameKey(setup), theirs);
}

/** The names in the game on screen, as typed. */
export function useNames(setup: Setup): Pair {
  const [yours] = usePreference('name:player');
  const [theirs] = usePreference(theirNameKey(setup));
  return useRecord(useGameLink())?.names ?? [yours, theirs];
}
