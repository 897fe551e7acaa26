import { ALL_SETUPS, describeSetup } from '../setup/setup.js';
import { readGame, type KeptGame } from './kept-games.js';
import { idOf } from './live-matches.js';

const VERSION = 1;
const MAX_BYTES = 16_000_000;

export const NAME_ROLES = ['player', 'friend', 'computer'] as const;
export type Names = Partial<Record<(typeof NAME_ROLES)[number], string>>;

export interface GamesFile {
  games: KeptGame[];
  names: Names;
  /** A sentence for each game that could not be read. */
  faults: string[];
}

export function writeGamesFile(games: KeptGame[], names?: Names): string {
  const byId = Object.fromEntries(games.map(({ setup, save }) => [idOf(setup), save]));
  return `${JSON.stringify({ roshambo: VERSION, names, games: byId })}\n`;
}

/** Notepad's "Unicode" is UTF-16, which its byte-order mark gives away. */
function decode(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** All that can be read of a downloaded file. If nothing can, it throws a message for the player. */
export async function readGamesFile(file: Blob): Promise<GamesFile> {
  if (file.size > MAX_BYTES) throw new Error('It is over 16 MB, too large to be a file of games.');
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  let content: { roshambo?: unknown; games?: unknown; names?: Record<string, unknown> } | null;
  try {
    content = JSON.parse(text);
  } catch {
    throw new Error('It is cut short, or is not a file of Roshambo games.');
  }

  const { roshambo: version, games, names } = content ?? {};
  if (typeof version === 'number' && version > VERSION) {
    throw new Error('It comes from a newer Roshambo. Reload this page, and try again.');
  }
  if (version !== VERSION || typeof games !== 'object' || !games) {
    throw new Error('It is not a file of Roshambo games.');
  }

  const found: GamesFile = { games: [], names: {}, faults: [] };
  for (const role of NAME_ROLES) {
    const name = names?.[role];
    if (typeof name === 'string' && name.trim()) found.names[role] = name;
  }
  for (const [id, save] of Object.entries(games)) {
    const setup = ALL_SETUPS.find((candidate) => idOf(candidate) === id);
    const game = setup && readGame(setup, save);
    if (game) found.games.push(game);
    else if (setup) found.faults.push(`Its game of ${describeSetup(setup)} is damaged.`);
    else found.faults.push('It has a kind of game that this site does not know.');
  }
  found.faults = [...new Set(found.faults)];
  if (!found.games.length) throw new Error(found.faults.join(' ') || 'It has no games in it.');
  return found;
}
