import { useEffect, useState } from 'react';

/** Counts from 0 through `beats` even steps of a countdown. Without one, it rests at 0. */
export function useBeat(milliseconds: number | undefined, beats: number): number {
  const [beat, setBeat] = useState(0);
  useEffect(() => {
    if (!milliseconds) return;
    const next = (): void => setBeat((last) => Math.min(last + 1, beats - 1));
    const timer = setInterval(next, milliseconds / beats);
    return () => {
      clearInterval(timer);
      setBeat(0);
    };
  }, [milliseconds, beats]);
  return beat;
}
