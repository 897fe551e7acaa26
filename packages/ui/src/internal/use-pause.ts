import { useEffect, useState } from 'react';

const DOUBLE_TAP_MS = 450;

/**
 * True for a moment after `scene` changes, so that the second half of a double tap cannot press
 * whatever has come under it. With `startPaused`, it is true for the first moment too.
 */
export function usePause(scene: unknown, startPaused = false): boolean {
  const [latest, setLatest] = useState({ scene, isPaused: startPaused });
  if (latest.scene !== scene) setLatest({ scene, isPaused: true });

  useEffect(() => {
    if (!latest.isPaused) return;
    const timer = setTimeout(() => setLatest({ ...latest, isPaused: false }), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [latest]);

  return latest.isPaused;
}
