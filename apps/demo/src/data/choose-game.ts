// Which game a link, Setup and New game open. A blank name is a name like any other.
import { allGames, randomId, writeGames, type Game, type Names } from './games.js';
import { isEmpty, replay } from './replay.js';
import { nameOf, type Setup } from './setup.js';
import { getPreference } from './use-preference.js';

export const sameNames = (a: Names, b: Names): boolean => a[0] === b[0] && a[1] === b[1];

/** The names for a new game. Against the computer, the first is always your own. */
export const newNames = ({ opponent }: Setup, [first, second]: Names = ['', '']): Names => [
  opponent === 'friend' ? first : getPreference('name:player').trim(),
  second,
];

export function newGame(setup: Setup, names = newNames(setup)): Game {
  const playedAt = new Date().toJSON();
  const game = { key: randomId(), id: randomId(), setup, names, playedAt, save: '' };
  writeGames([game]);
  return game;
}

const gamesOf = (setup: Setup): Game[] =>
  allGames().filter((game) => nameOf(game.setup) === nameOf(setup));

/** A setup's latest game with exactly these names, if it has one. */
export const gameNamed = (setup: Setup, names: Names): Game | undefined =>
  gamesOf(setup).find((game) => sameNames(game.names, names));

/** What a link opens: the setup's latest played game, or else a new one. */
export const latestGame = (setup: Setup): Game =>
  gamesOf(setup).find((game) => !isEmpty(game)) ??
  gameNamed(setup, newNames(setup)) ??
  newGame(setup);

/** What Play opens. If its match is over, the rematch starts. */
export function gameToPlay(setup: Setup, names: Names): Game {
  const game = gameNamed(setup, names) ?? newGame(setup, names);
  const match = replay(game);
  if (match?.getState().winner) {
    match.rematch();
    writeGames([{ ...game, save: JSON.stringify(match) }]);
  }
  return game;
}
