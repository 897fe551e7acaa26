import { useSyncExternalStore } from 'react';

/** The style sheets have the same query. */
const large = matchMedia('(width >= 50em) and (height >= 480px)');

function subscribe(listener: () => void): () => void {
  large.addEventListener('change', listener);
  return () => large.removeEventListener('change', listener);
}

/** Whether the screen has room for two columns. */
export const useIsLarge = (): boolean => useSyncExternalStore(subscribe, () => large.matches);
