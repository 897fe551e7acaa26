import type { Seat } from '@roshambo/core';
import { useEffect, useState } from 'react';

const DOUBLE_TAP_MS = 450;

/**
 * True for a moment after the turn passes, so that one friend's double tap cannot act for the
 * other. With `startPaused`, it is true for the first moment too.
 */
export function usePause(turn: Seat | null, startPaused = false): boolean {
  const [latest, setLatest] = useState({ turn, isPaused: startPaused });
  if (latest.turn !== turn) setLatest({ turn, isPaused: true });

  useEffect(() => {
    if (!latest.isPaused) return;
    const timer = setTimeout(() => setLatest({ ...latest, isPaused: false }), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [latest]);

  return latest.isPaused;
}
