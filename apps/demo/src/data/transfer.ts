// Download, and Load a file. Each returns what to tell the player.
import { readGamesFile, writeGamesFile } from './games-file.js';
import { readGame, type Game } from './games.js';
import { mergeGames } from './merge.js';
import { askToKeepStorage } from './use-preference.js';

const FILE_NAME = 'roshambo-games.json';

export const countGames = (count: number): string =>
  `${count.toLocaleString('en')} ${count === 1 ? 'game' : 'games'}`;

export function download(games: Game[]): string {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([writeGamesFile(games)], { type: 'application/json' }));
  link.download = FILE_NAME;
  link.click();
  URL.revokeObjectURL(link.href);
  // A page is not told whether the browser went on to save the file.
  return `Sent ${countGames(games.length)} to your downloads, as ${FILE_NAME}.`;
}

export async function loadFile(file: File): Promise<string> {
  try {
    const { games, faults } = await readGamesFile(file);
    const { added, updated } = mergeGames(games);
    askToKeepStorage();
    const skipped = games.length - added.length - updated.length;
    const unsaved = [...added, ...updated].filter(({ key }) => readGame(key)?.unsaved).length;
    const sentences = [
      added.length && `Added ${countGames(added.length)}.`,
      updated.length && `Brought ${countGames(updated.length)} up to date.`,
      skipped && `Skipped ${countGames(skipped)} that you already have.`,
      unsaved &&
        `Could not save ${countGames(unsaved)}: storage is full or blocked. Keep the file.`,
    ];
    return [...sentences.filter(Boolean), ...faults].join(' ');
  } catch (error) {
    return `${file.name} was not loaded. ${(error as Error).message} Your games are unchanged.`;
  }
}
