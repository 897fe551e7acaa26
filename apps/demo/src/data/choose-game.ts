// Which game a link, Setup and New game open.
import { allGames, randomId, storedPlayers, writeGames, type Game, type Names } from './games.js';
import { isEmpty } from './replay.js';
import { kindOf, nameOf, type Setup } from './setup.js';

export const sameNames = (a: Names, b: Names): boolean => a[0] === b[0] && a[1] === b[1];

/** The names in the latest game against this kind of opponent. */
export const latestNames = (setup: Setup): Names =>
  allGames().find((game) => kindOf(game.setup) === kindOf(setup))?.names ?? storedPlayers(setup);

export function newGame(setup: Setup, names = latestNames(setup)): Game {
  const playedAt = new Date().toJSON();
  const game = { key: randomId(), id: randomId(), setup, names, playedAt, save: '' };
  writeGames([game]);
  return game;
}

/** A setup's latest played game, or else its empty one. With `names`, only those players' games count. */
export function latestGame(setup: Setup, names?: Names): Game {
  const games = allGames().filter(
    (game) => nameOf(game.setup) === nameOf(setup) && (!names || sameNames(game.names, names)),
  );
  return games.find((game) => !isEmpty(game)) ?? games[0] ?? newGame(setup, names);
}

/** Whether these choices change nothing about a game, or only fill in its blank names. */
export const goesOn = (game: Game, setup: Setup, names: Names): boolean =>
  nameOf(game.setup) === nameOf(setup) &&
  game.names.every((name, index) => !name || name === names[index]);
