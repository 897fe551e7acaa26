import { Match, type SavedGame } from '@roshambo/core';
import { ALL_SETUPS, lengthOf, RULES, type Setup } from '../setup/setup.js';
import { storage, store } from './storage.js';

/** One setup's game. */
export interface KeptGame {
  setup: Setup;
  save: SavedGame;
  rounds: number;
}

export const idOf = ({ opponent, bestOf, rules }: Setup): string =>
  `${opponent}/${bestOf}/${rules}`;

export const storageKeyOf = (setup: Setup): string => `roshambo:game:${idOf(setup)}`;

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

/** Every game in this browser that has a round in it. */
export function keptGames(): KeptGame[] {
  return ALL_SETUPS.flatMap((setup) => {
    try {
      const game = openGame(setup, storage.getItem(storageKeyOf(setup)));
      return game.rounds ? [game] : [];
    } catch {
      return [];
    }
  });
}

/** Puts each game in its setup's place. False if any could be kept only for this visit. */
export function keepGames(games: KeptGame[]): boolean {
  return games
    .map(({ setup, save }) => store(storageKeyOf(setup), JSON.stringify(save)))
    .every(Boolean);
}

/** The setups whose stored text, readable or not, these games would do away with. */
export function wouldReplace(games: KeptGame[]): Setup[] {
  return games
    .filter(({ setup, save }) => {
      const text = storage.getItem(storageKeyOf(setup));
      return (
        text && text !== JSON.stringify(save) && text !== JSON.stringify(emptyGame(setup).save)
      );
    })
    .map(({ setup }) => setup);
}
