import { useLayoutEffect } from 'react';
import { usePreference } from '../data/use-preference.js';
import { useMedia } from '../parts/use-media.js';

/** Whether the page is dark, and a switch. Switching back to the system's theme follows it again. */
export function useTheme(): [isDark: boolean, toggle: () => void] {
  const [chosen, choose] = usePreference('theme');
  const system = useMedia('(prefers-color-scheme: dark)') ? 'dark' : 'light';
  const isDark = (chosen || system) === 'dark';
  const other = isDark ? 'light' : 'dark';
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen;
  }, [chosen]);
  return [isDark, () => choose(other === system ? '' : other)];
}
