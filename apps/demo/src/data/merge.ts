import { sameNames } from './choose-game.js';
import type { FiledGame } from './games-file.js';
import { allGames, deleteGames, randomId, writeGames, type Game, type Names } from './games.js';
import { isEmpty, replay } from './replay.js';
import { nameOf } from './setup.js';

/** A game's line of play, as a text that starts the text of any game that continues it. */
function lineOf(game: FiledGame): string {
  const state = replay(game)?.getState();
  if (!state) return JSON.stringify([nameOf(game.setup), game.save]);
  const rounds = state.allRounds.map(
    ({ number, moves }) => `${number}:${moves.player1}-${moves.player2} `,
  );
  // A rematch with no round yet is the start of a round 1.
  return `${nameOf(game.setup)} ${rounds.join('')}${state.rounds.length ? '' : '1:'}`;
}

const continues = (later: FiledGame, earlier: FiledGame): boolean =>
  lineOf(later).startsWith(lineOf(earlier));

const filledIn = (own: Names, filed: Names): Names => [own[0] || filed[0], own[1] || filed[1]];

/**
 * Takes in a file's games. Among the games with one id, it keeps each line of play that no other
 * continues. A blank name takes the file's. It returns the games that it wrote.
 */
export function mergeGames(filed: FiledGame[]): { added: Game[]; updated: Game[] } {
  const before = allGames();
  const here = new Map(before.map((game) => [game.key, game]));
  const added: Game[] = [];
  const updated: Game[] = [];

  for (const game of filed) {
    const lines = [...here.values()].filter(({ id }) => id === game.id);
    const ahead = game.id
      ? lines.find((line) => continues(line, game))
      : before.find((old) => sameNames(old.names, game.names) && lineOf(old) === lineOf(game));
    const [old, ...others] = ahead ? [ahead] : lines.filter((line) => continues(game, line));
    const { key = randomId(), id = game.id ?? randomId(), names = game.names } = old ?? {};
    const merged = { ...(ahead ?? game), key, id, names: filledIn(names, game.names) };
    if (ahead && sameNames(merged.names, names)) continue;

    (old && !isEmpty(old) ? updated : added).push(merged);
    here.set(key, merged);
    if (others.length) deleteGames(others);
  }
  writeGames([...added, ...updated]);
  return { added, updated };
}
