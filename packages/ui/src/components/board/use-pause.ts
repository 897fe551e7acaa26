import { useEffect, useState } from 'react';

/**
 * True for a moment after `step` changes, so that the second half of a double tap hits nothing.
 * The function starts that moment again, if it is still going.
 */
export function usePause(step: string, milliseconds: number): [boolean, () => void] {
  const [seen, setSeen] = useState({ step, paused: false });
  if (seen.step !== step) setSeen({ step, paused: true });

  useEffect(() => {
    if (!seen.paused) return;
    const timer = setTimeout(() => setSeen({ ...seen, paused: false }), milliseconds);
    return () => clearTimeout(timer);
  }, [seen, milliseconds]);

  return [seen.paused, () => setSeen((latest) => ({ ...latest }))];
}
