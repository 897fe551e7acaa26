import { ALL_SETUPS, describeSetup } from '../setup/setup.js';
import { idOf } from './live-matches.js';
import { openGame, type KeptGame } from './kept-games.js';

const VERSION = 1;
const MAX_BYTES = 16_000_000;

export function writeGamesFile(games: KeptGame[]): string {
  const byId = Object.fromEntries(games.map(({ setup, save }) => [idOf(setup), save]));
  return `${JSON.stringify({ roshambo: VERSION, games: byId })}\n`;
}

/** Notepad's "Unicode" is UTF-16, which its byte-order mark gives away. */
function decode(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** Every game in a downloaded file. If any part is wrong, it throws a message for the player. */
export async function readGamesFile(file: Blob): Promise<KeptGame[]> {
  if (file.size > MAX_BYTES) throw new Error('It is over 16 MB, too large to be a file of games.');
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  let content: { roshambo?: unknown; games?: unknown } | null;
  try {
    content = JSON.parse(text);
  } catch {
    throw new Error('It is cut short, or is not a file of Roshambo games.');
  }

  const { roshambo: version, games } = content ?? {};
  if (typeof version === 'number' && version > VERSION) {
    throw new Error('It comes from a newer Roshambo. Reload this page, and try again.');
  }
  if (version !== VERSION || typeof games !== 'object' || !games)
    throw new Error('It is not a file of Roshambo games.');

  const opened = Object.entries(games).map(([id, save]) => {
    const setup = ALL_SETUPS.find((candidate) => idOf(candidate) === id);
    if (!setup) throw new Error(`It has a game of an unknown kind, "${id.slice(0, 40)}".`);
    try {
      return openGame(setup, save);
    } catch (cause) {
      throw new Error(`${describeSetup(setup)}: ${(cause as Error).message}`, { cause });
    }
  });
  if (!opened.length) throw new Error('It has no games in it.');
  return opened;
}
