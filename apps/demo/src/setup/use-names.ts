import { usePreference } from '../shell/use-preference.js';
import type { Setup } from './setup.js';

type Name = ReturnType<typeof usePreference>;

/** The most that the game server takes. */
export const MAX_NAME_LENGTH = 40;

/** The computer and the friend each keep their own name. */
export const theirNameKey = ({ opponent }: Setup): string =>
  opponent === 'friend' ? 'name:friend' : 'name:computer';

/** Both names as typed, each with its setter. */
export function useNames(setup: Setup): [Name, Name] {
  return [usePreference('name:player'), usePreference(theirNameKey(setup))];
}
