import { usePreference } from './use-preference.js';

const COUNTDOWN_MS = 900;

export const KEYS: Record<string, string> = {
  rock: 'r',
  paper: 'p',
  scissors: 's',
  lizard: 'l',
  spock: 'k',
};

/** A setting that is on until it is turned off. */
export function useSwitch(name: 'hotkeys' | 'countdown'): [boolean, (isOn: boolean) => void] {
  const [value, setValue] = usePreference(name);
  return [value !== 'off', (isOn) => setValue(isOn ? '' : 'off')];
}

/** The hook's `revealDelay`. */
export const useCountdown = (): number => (useSwitch('countdown')[0] ? COUNTDOWN_MS : 0);
