// What a game's save says, once it is played through.
import { Match, type MatchState } from '@roshambo/core';
import type { Game, Names } from './games.js';
import { lengthOf, RULES, type Setup } from './setup.js';

/** Nothing, if the save cannot be read. */
export function replay({ setup, save }: Pick<Game, 'setup' | 'save'>): Match<string> | undefined {
  // Two people, since reading a save needs no opponent to relive it.
  const match = new Match({ rules: RULES[setup.rules], bestOf: lengthOf(setup), player2: {} });
  try {
    if (save) match.load(save);
    return match;
  } catch {
    return undefined;
  }
}

/** A game that cannot be read is not empty. */
export const isEmpty = (game: Game): boolean => replay(game)?.toJSON().rounds === '';

/** What players with no names are called. */
export const placeholdersOf = ({ opponent }: Setup): Names =>
  opponent === 'friend' ? ['Player', 'Player 2'] : ['You', 'Computer'];

/** "Ann 2–0 Bob". */
export function describeScore({ setup, names }: Game, { score }: MatchState): string {
  // The marks keep a name in another script from turning the score round.
  const [first, second] = placeholdersOf(setup).map(
    (placeholder, index) => `\u2068${names[index] || placeholder}\u2069`,
  );
  return `${first} ${score.player1}–${score.player2} ${second}`;
}
