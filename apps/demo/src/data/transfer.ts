// Download, and Load a file. Each returns what to tell the player.
import { cutName } from './setup.js';
import { getPreference, setPreference, storedText } from './use-preference.js';
import { addGames, listGames, type Outcome } from './changes.js';
import { NAME_ROLES, readGamesFile, writeGamesFile, type Names } from './games-file.js';

const FILE_NAME = 'roshambo-games.json';

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

export function download(): string {
  const games = listGames();
  const names = Object.fromEntries(NAME_ROLES.map((role) => [role, getPreference(`name:${role}`)]));
  const file = new Blob([writeGamesFile(games, names)], { type: 'application/json' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = FILE_NAME;
  link.click();
  URL.revokeObjectURL(link.href);
  // A page is not told whether the browser went on to save the file.
  return `Sent ${count(games.length, 'game')} to your downloads, as ${FILE_NAME}.`;
}

/** Fills each blank name, and returns a sentence about it. */
function fillNames(names: Names): string[] {
  return Object.entries(names).flatMap(([role, whole]) => {
    if (getPreference(`name:${role}`).trim()) return [];
    const name = cutName(whole);
    setPreference(`name:${role}`, name);
    const cut = name === whole ? '' : ', cut short';
    const unstored = storedText(`name:${role}`) === name ? '' : ', for this visit only';
    return `Filled in the name \u2068${name}\u2069${cut}${unstored}.`;
  });
}

const OUTCOMES: Record<Outcome, (games: string) => string> = {
  unstored: (games) => `Could not store ${games}: storage is full or blocked. Keep the file.`,
  added: (games) => `Added ${games}.`,
  updated: (games) => `Brought ${games} up to date.`,
  skipped: (games) => `Skipped ${games} that you already have.`,
};

export async function loadFile(file: File): Promise<string> {
  try {
    const { games, names, faults } = await readGamesFile(file);
    const outcomes = addGames(games);
    const sentences = Object.entries(OUTCOMES).flatMap(([outcome, say]) => {
      const { length } = outcomes.filter((each) => each === outcome);
      return length ? say(count(length, 'game')) : [];
    });
    return [...sentences, ...faults, ...fillNames(names)].join(' ');
  } catch (error) {
    return `${file.name} was not loaded. ${(error as Error).message} Your games are unchanged.`;
  }
}
