import { useState } from 'react';
import { readGame, useGame, type Game } from '../data/games.js';
import { useDialog } from '../data/navigation.js';
import { isEmpty } from '../data/replay.js';

/**
 * The game with rounds that the player left for this one, since they may wonder where it went.
 * That lasts until they look at the list, or the function that comes with it is called.
 */
export function useLeftGame(game: Game | undefined): [Game | undefined, () => void] {
  const [shown, setShown] = useState(game?.key);
  const [left, setLeft] = useState<string>();
  if (game && game.key !== shown) {
    setShown(game.key);
    const previous = shown && readGame(shown);
    if (previous && !isEmpty(previous)) setLeft(shown);
  }
  if (useDialog() === 'Your games' && left) setLeft(undefined);
  return [useGame(left === game?.key ? undefined : left), () => setLeft(undefined)];
}
