import { usePreference } from '../shell/use-preference.js';
import type { Setup } from './setup.js';

type Name = ReturnType<typeof usePreference>;

/** Both names as typed, each with its setter. The computer and the friend each keep their own. */
export function useNames({ opponent }: Setup): [Name, Name] {
  return [
    usePreference('name:player'),
    usePreference(opponent === 'friend' ? 'name:friend' : 'name:computer'),
  ];
}
