import { Match, type SavedGame } from '@roshambo/core';
import { ALL_SETUPS, lengthOf, RULES, STRATEGIES, type Setup } from '../setup/setup.js';
import { idOf, liveMatches, matchOf, storageKeyOf, storedText } from './live-matches.js';

/** One setup's game. */
export interface KeptGame {
  setup: Setup;
  save: SavedGame;
  rounds: number;
}

// Two people, since checking a save needs no opponent to relive it.
const newMatch = (setup: Setup): Match<string> =>
  new Match({ rules: RULES[setup.rules], bestOf: lengthOf(setup), player2: {} });

export const emptyGame = (setup: Setup): KeptGame => ({
  setup,
  save: newMatch(setup).toJSON(),
  rounds: 0,
});

/** The game in `saved`. Throws `invalid-save`. */
export function openGame(setup: Setup, saved: unknown): KeptGame {
  const match = newMatch(setup);
  match.load(saved);
  return { setup, save: match.toJSON(), rounds: match.getState().allRounds.length };
}

function textOf(setup: Setup): string | null {
  const live = liveMatches.get(idOf(setup));
  return live?.getState().allRounds.length ? JSON.stringify(live) : storedText(setup);
}

/** Every game in this browser that has a round in it. */
export function keptGames(): KeptGame[] {
  return ALL_SETUPS.flatMap((setup) => {
    try {
      const game = openGame(setup, textOf(setup));
      return game.rounds ? [game] : [];
    } catch {
      return [];
    }
  });
}

function keepGame({ setup, save }: KeptGame): boolean {
  let isStored = true;
  try {
    const opponent = STRATEGIES[setup.opponent]?.name ?? null;
    localStorage.setItem(storageKeyOf(setup), JSON.stringify({ ...save, opponent }));
  } catch {
    isStored = false;
    liveMatches.set(idOf(setup), matchOf(setup));
  }
  liveMatches.get(idOf(setup))?.load(save);
  return isStored;
}

/** Puts each game in its setup's place. False if any could be kept only for this visit. */
export const keepGames = (games: KeptGame[]): boolean => games.map(keepGame).every(Boolean);

/** The setups whose stored text, readable or not, these games would do away with. */
export function wouldReplace(games: KeptGame[]): Setup[] {
  return games
    .filter(({ setup, save }) => {
      const text = textOf(setup);
      try {
        const here = text && openGame(setup, text);
        return here && here.rounds && JSON.stringify(here.save) !== JSON.stringify(save);
      } catch {
        return true;
      }
    })
    .map(({ setup }) => setup);
}
