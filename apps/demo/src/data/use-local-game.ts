import { useRockPaperScissors, type GameOptions, type LiveGame } from '@roshambo/core';
import { storageOf, type Game } from './games.js';
import { lengthOf, RULES, STRATEGIES } from './setup.js';

/**
 * Plays a game on this device. The learning opponent relives its save, and so remembers this game
 * alone. A save has no forecasts, so an old round shows what today's opponent would have expected.
 */
export function useLocalGame(game: Game, options?: GameOptions<string>): LiveGame<string> {
  const { key, setup, names } = game;
  const live = useRockPaperScissors({
    ...options,
    player1: { name: names[0] },
    player2: { name: names[1], strategy: STRATEGIES[setup.opponent] },
    rules: RULES[setup.rules],
    bestOf: lengthOf(setup),
    storageKey: key,
    storage: storageOf(game),
  });
  // This storage never refuses the hook: it holds on to what the browser would not take.
  return { ...live, unsaved: !!game.unsaved };
}
