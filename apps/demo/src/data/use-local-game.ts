import { useRockPaperScissors, type GameOptions, type LiveGame } from '@roshambo/core';
import { storageOf, type Game } from './games.js';
import { lengthOf, RULES, STRATEGIES } from './setup.js';

/** Plays a game on this device. */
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
