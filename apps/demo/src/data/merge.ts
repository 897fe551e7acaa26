import { sameNames } from './choose-game.js';
import type { FiledGame } from './games-file.js';
import { allGames, deleteGames, randomId, writeGames, type Game } from './games.js';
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

/**
 * Takes in a file's games. Among the games with one id, it keeps each line of play that no other
 * continues. It returns the games that it wrote.
 */
export function mergeGames(filed: FiledGame[]): { added: Game[]; updated: Game[] } {
  const before = allGames();
  const here = new Map(before.map((game) => [game.key, game]));
  const added: Game[] = [];
  const updated: Game[] = [];

  for (const game of filed) {
    const lines = [...here.values()].filter(({ id }) => id === game.id);
    const isHere = game.id
      ? lines.some((line) => continues(line, game))
      : before.some((old) => sameNames(old.names, game.names) && lineOf(old) === lineOf(game));
    if (isHere) continue;

    const [old, ...others] = lines.filter((line) => continues(game, line));
    const { key = randomId(), id = game.id ?? randomId(), names = game.names } = old ?? {};
    const merged = { ...game, key, id, names };
    (old && !isEmpty(old) ? updated : added).push(merged);
    here.set(key, merged);
    if (others.length) deleteGames(others);
  }
  writeGames([...added, ...updated]);
  return { added, updated };
}
