import { useMemo, useSyncExternalStore } from 'react';

/** Whether a media query matches. */
export function useMedia(query: string): boolean {
  const [subscribe, matches] = useMemo(() => {
    const media = matchMedia(query);
    const listen = (listener: () => void): (() => void) => {
      media.addEventListener('change', listener);
      return () => media.removeEventListener('change', listener);
    };
    return [listen, () => media.matches];
  }, [query]);
  return useSyncExternalStore(subscribe, matches);
}
