import type { LiveGame } from '@roshambo/core';
import { useEffect, useState } from 'react';

/**
 * Whether a friend's pick was waiting when this tab last left the game. Only that fact is kept,
 * never the pick, and only until the game next changes.
 */
export function useLostPick(id: string, { picked, allRounds }: LiveGame<string>): boolean {
  const key = `roshambo:waiting:${id}`;
  const isWaiting = picked.player1;
  const [found] = useState(() => {
    try {
      return sessionStorage.getItem(key);
    } catch {
      return null;
    }
  });
  const [isSettled, setSettled] = useState(false);
  if (!isSettled && (isWaiting || found !== `${allRounds.length}`)) setSettled(true);

  useEffect(() => {
    try {
      if (isWaiting) sessionStorage.setItem(key, `${allRounds.length}`);
      else if (isSettled) sessionStorage.removeItem(key);
    } catch {
      // The board still says whose turn it is.
    }
  }, [key, isWaiting, isSettled, allRounds]);
  return !isSettled;
}
