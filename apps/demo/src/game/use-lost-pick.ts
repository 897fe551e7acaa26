import type { LiveGame } from '@roshambo/core';
import { useEffect, useState } from 'react';

function readNote(key: string): { key: string; rounds: string | null } {
  try {
    return { key, rounds: sessionStorage.getItem(key) };
  } catch {
    return { key, rounds: null };
  }
}

/**
 * Whether a friend's pick was waiting when this tab last left the game. Only that fact is kept,
 * never the pick, and only until the game next changes.
 */
export function useLostPick(id: string, { picked, allRounds }: LiveGame<string>): boolean {
  const key = `roshambo:waiting:${id}`;
  const isWaiting = picked.player1;
  const rounds = `${allRounds.length}`;
  const [found, setFound] = useState(() => readNote(key));
  if (found.key !== key) setFound(readNote(key));
  else if (isWaiting && found.rounds) setFound({ key, rounds: null });
  const isLost = found.rounds === rounds;

  useEffect(() => {
    try {
      if (isWaiting) sessionStorage.setItem(key, rounds);
      else if (!isLost) sessionStorage.removeItem(key);
    } catch {
      // The board still says whose turn it is.
    }
  }, [key, isWaiting, isLost, rounds]);
  return isLost;
}
