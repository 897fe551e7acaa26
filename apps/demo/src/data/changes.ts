// What "Your games" lists, and what only it can do.
import { nameOf } from './setup.js';
import type { FiledGame } from './games-file.js';
import { isEmpty, liveMatches, playsOn, readGame, storedContents, type Game } from './games.js';
import {
  adoptSaves,
  allRecords,
  emptySlot,
  findRecord,
  newId,
  ownSlot,
  readRecord,
  savedText,
  storeGame,
  type GameLink,
} from './records.js';

/** What became of a game from a file. */
export type Outcome = 'added' | 'updated' | 'skipped' | 'unstored';

function allGames(): Game[] {
  adoptSaves();
  return allRecords().map(readGame);
}

/** Every game that has a round, or cannot be read. */
export const listGames = (): Game[] => allGames().filter((game) => !isEmpty(game));

export function deleteGame(link: GameLink): void {
  const record = findRecord(link);
  liveMatches.delete(link.id);
  if (record) emptySlot(record.slot);
}

/** Takes in a file's games. When in doubt, it keeps both. */
export function addGames(games: FiledGame[]): Outcome[] {
  const here = new Map(allGames().map((game) => [game.id, game]));
  const contentsOf = ({ setup, text }: FiledGame): string => `${nameOf(setup)} ${text}`;
  const hereBefore = new Set([...here.values()].map(contentsOf));

  function store(game: Game): boolean {
    if (!storeGame(game, game.text)) return false;
    here.set(game.id, game);
    liveMatches.get(game.id)?.load(game.save);
    return true;
  }

  function add(game: FiledGame, id: string): Outcome {
    const isFree = (slot: string): boolean => !readRecord(slot) && !savedText(slot);
    const slot = [nameOf(game.setup), ownSlot(game.setup, id)].find(isFree);
    if (!slot) return add(game, newId());
    return store({ ...game, id, slot }) ? 'added' : 'unstored';
  }

  return games.map((game) => {
    const same = game.id && here.get(game.id);
    if (game.id && !same) return add(game, game.id);
    if (same && same.setup === game.setup) {
      if (playsOn(same, game)) return 'skipped';
      // The two differ if another tab has stored rounds that this one has not taken in.
      if (playsOn(game, same) && playsOn(game, storedContents(same))) {
        if (!store({ ...game, id: same.id, slot: same.slot })) return 'unstored';
        return isEmpty(same) ? 'added' : 'updated';
      }
    }
    return hereBefore.has(contentsOf(game)) ? 'skipped' : add(game, newId());
  });
}
