// What this browser holds. changes.ts changes it.
import { Match, type SavedGame } from '@roshambo/core';
import { ALL_SETUPS, lengthOf, RULES, type Setup } from '../setup/setup.js';
import { idOf, liveMatches, storageKeyOf, storedText } from './live-matches.js';

/** One setup's game. */
export interface KeptGame {
  setup: Setup;
  save: SavedGame;
  rounds: number;
}

/** A stored text that is not its setup's game: it gave way to another, or cannot be read. */
export interface KeptAside {
  setup: Setup;
  key: string;
  text: string;
  game: KeptGame | null;
}

// Two people, since checking a save needs no opponent to relive it.
const newMatch = (setup: Setup): Match<string> =>
  new Match({ rules: RULES[setup.rules], bestOf: lengthOf(setup), player2: {} });

export const emptyGame = (setup: Setup): KeptGame => ({
  setup,
  save: newMatch(setup).toJSON(),
  rounds: 0,
});

/** The game in `saved`, or null if it cannot be read. */
export function readGame(setup: Setup, saved: unknown): KeptGame | null {
  const match = newMatch(setup);
  try {
    match.load(saved);
  } catch {
    return null;
  }
  return { setup, save: match.toJSON(), rounds: match.getState().allRounds.length };
}

/** A setup's game as the player would find it, unsaved rounds included. */
export const gameOf = (setup: Setup): KeptGame | null =>
  readGame(setup, liveMatches.get(idOf(setup))?.toJSON() ?? storedText(storageKeyOf(setup)));

export const isSameGame = (a: KeptGame, b: KeptGame): boolean =>
  JSON.stringify(a.save) === JSON.stringify(b.save);

/** Every game that has a round in it. */
export const keptGames = (): KeptGame[] =>
  ALL_SETUPS.map(gameOf).filter((game): game is KeptGame => !!game?.rounds);

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).sort();
  } catch {
    return [];
  }
}

export const keptAside = (): KeptAside[] =>
  storedKeys().flatMap((key) => {
    const setup = ALL_SETUPS.find((each) => storageKeyOf(each) === key.replace(/:kept-\d+$/, ''));
    const text = storedText(key);
    if (!setup || !text) return [];
    const game = readGame(setup, text);
    return game && key === storageKeyOf(setup) ? [] : [{ setup, key, text, game }];
  });
