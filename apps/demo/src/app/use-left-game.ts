import { useState } from 'react';
import { isEmpty, readGame } from '../data/games.js';
import { useRecord, type GameRecord } from '../data/records.js';
import { useDialog } from '../data/navigation.js';

/**
 * Whether the player has left a game with rounds in it for this one, and may wonder where it went.
 * That lasts until they look at the list, or the function that comes with it is called.
 */
export function useLeftGame(game: GameRecord | undefined): [boolean, () => void] {
  const [shown, setShown] = useState(game);
  const [left, setLeft] = useState<GameRecord>();
  if (game && game.id !== shown?.id) {
    setShown(game);
    if (shown && !isEmpty(readGame(shown))) setLeft(shown);
  }
  if (useDialog() === 'Your games' && left) setLeft(undefined);
  const stillKept = useRecord(left);
  return [!!stillKept && stillKept.id !== game?.id, () => setLeft(undefined)];
}
