import { describeSetup, lengthOf, nameOf, setupNamed } from './setup.js';
import { isEmpty, readContents, type Game } from './games.js';
import { readDetails } from './records.js';

const VERSION = 2;
const MAX_BYTES = 16_000_000;

export const NAME_ROLES = ['player', 'friend', 'computer'] as const;
export type Names = Partial<Record<(typeof NAME_ROLES)[number], string>>;

/** A game in a file. Those of version 1 have no id. */
export type FiledGame = Omit<Game, 'id' | 'slot'> & { id?: string };

export interface GamesFile {
  games: FiledGame[];
  names: Names;
  /** A sentence for each game that is not as it should be. */
  faults: string[];
}

/** Any part of a file that has only been parsed. */
type Unchecked = Record<string, unknown>;

export function writeGamesFile(games: FiledGame[], names: Names): string {
  const entries = games.map(({ id, setup, playedAt, names, save, text }) => ({
    id,
    setup: nameOf(setup),
    playedAt,
    names,
    save: save ?? text,
  }));
  return `${JSON.stringify({ roshambo: VERSION, names, games: entries })}\n`;
}

/** Notepad's "Unicode" is UTF-16, which its byte-order mark gives away. */
function decode(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** One game of a file, or what is wrong with it. */
function readEntry(entry: Unchecked): { game?: FiledGame; fault?: string } {
  const named = setupNamed(entry.setup);
  if (!named) return { fault: 'It has a kind of game that this site does not know.' };
  // An id goes into a storage key, so only one like ours is kept.
  const id = typeof entry.id === 'string' && /^\w{1,40}$/.test(entry.id) ? entry.id : undefined;
  const game = {
    id,
    setup: named,
    ...readDetails(named, entry),
    ...readContents(named, entry.save),
  };
  const subject = `Its game of ${describeSetup(named)}`;
  // Text that could not be read when it was downloaded is passed on as it is.
  if (!entry.save || (!game.save && game.text !== entry.save))
    return { fault: `${subject} is damaged.` };
  if (isEmpty(game)) return {};
  if (!game.state) return { game, fault: `${subject} cannot be read.` };
  if (game.state.bestOf === lengthOf(named)) return { game };

  const bestOf = game.state.bestOf ?? 'endless';
  const setup = setupNamed(`${named.opponent}/${bestOf}/${named.rules}`);
  if (!setup) return { fault: `${subject} is a best of ${bestOf}, which this site does not play.` };
  return { game: { ...game, setup }, fault: `${subject} is really ${describeSetup(setup)}.` };
}

/** Version 1 had one game for each setup, a list of `earlier` ones, and the same names for all. */
function upgradeEntries(games: object, earlier: unknown, { player, friend }: Names): Unchecked[] {
  const present = Object.entries(games).map(([setup, save]) => ({ setup, save }));
  return [present, earlier ?? []]
    .flat()
    .map((entry) => ({ ...Object(entry), names: [player, friend] }));
}

/** All that can be read of a downloaded file. If nothing can, it throws a message for the player. */
export async function readGamesFile(file: Blob): Promise<GamesFile> {
  if (file.size > MAX_BYTES) throw new Error('It is over 16 MB, too large to be a file of games.');
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  let content: Unchecked;
  try {
    content = Object(JSON.parse(text));
  } catch {
    throw new Error('It is cut short, or is not a file of Roshambo games.');
  }

  const { roshambo: version, games, earlier } = content;
  if (typeof version === 'number' && version > VERSION) {
    throw new Error('It comes from a newer Roshambo. Reload this page, and try again.');
  }
  const names: Names = {};
  for (const role of NAME_ROLES) {
    const name: unknown = Object(content.names)[role];
    if (typeof name === 'string' && name.trim()) names[role] = name.trim();
  }

  let entries: Unchecked[];
  if (version === VERSION && Array.isArray(games)) entries = games.map(Object);
  else if (version === 1 && games instanceof Object)
    entries = upgradeEntries(games, earlier, names);
  else throw new Error('It is not a file of Roshambo games.');

  const results = entries.map(readEntry);
  const found = results.flatMap(({ game }) => game ?? []);
  const faults = [...new Set(results.flatMap(({ fault }) => fault ?? []))];
  if (!found.length) throw new Error(faults.join(' ') || 'It has no games in it.');
  return { games: found, names, faults };
}
