// The file is `{ roshambo: 2, games }`. A game is `{ id, setup, playedAt, names, save }`, and needs only
// its `setup`, such as "friend/3/classic", and its `save`. One that cannot be read is passed on as text.
import { readFacts, type Game } from './games.js';
import { replay } from './replay.js';
import { describeSetup, kindOf, lengthOf, nameOf, setupNamed } from './setup.js';

const VERSION = 2;
const MAX_BYTES = 16_000_000;

/** A game in a file. Those of version 1 have no id. */
export type FiledGame = Omit<Game, 'id' | 'key'> & { id?: string };

export interface GamesFile {
  games: FiledGame[];
  /** A sentence for each game that is not as it should be. */
  faults: string[];
}

/** Any part of a file that has only been parsed. */
type Unchecked = Record<string, unknown>;

export function writeGamesFile(games: FiledGame[]): string {
  const entries = games.map(({ id, setup, playedAt, names, save }) => ({
    id,
    setup: nameOf(setup),
    playedAt,
    names,
    save: replay({ setup, save }) ?? save,
  }));
  return `${JSON.stringify({ roshambo: VERSION, games: entries })}\n`;
}

const fieldsOf = (value: unknown): Unchecked => (value instanceof Object ? { ...value } : {});

/** Notepad's "Unicode" is UTF-16, which its byte-order mark gives away. */
function decode(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * One game of a file, or what is wrong with it. One with no names takes those of the whole file,
 * `{ player, friend, computer }`, which earlier releases wrote.
 */
function readEntry(entry: Unchecked, players: Unchecked): { game?: FiledGame; fault?: string } {
  const listed = setupNamed(entry.setup);
  if (!listed) return { fault: 'It has a kind of game that this site does not know.' };
  const subject = `Its game of ${describeSetup(listed)}`;
  const named = { names: [players.player, players[kindOf(listed)]], ...entry };
  const { id, playedAt, names = ['', ''] } = readFacts(named);
  const save = typeof entry.save === 'string' ? entry.save : JSON.stringify(entry.save);
  const game = { id, playedAt, names, setup: listed, save };
  const match = replay(game);
  // Text that could not be read when it was downloaded is passed on as it is.
  if (!match && save === entry.save) return { game, fault: `${subject} cannot be read.` };
  if (!match || !save) return { fault: `${subject} is damaged.` };

  const { bestOf, allRounds } = match.getState();
  if (!allRounds.length) return {};
  const setup = setupNamed(`${listed.opponent}/${bestOf ?? 'endless'}/${listed.rules}`);
  if (!setup) return { fault: `${subject} is a best of ${bestOf}, which this site does not play.` };
  return {
    game: { ...game, setup, save: JSON.stringify(match) },
    fault:
      bestOf === lengthOf(listed) ? undefined : `${subject} is really ${describeSetup(setup)}.`,
  };
}

function entriesOf({ roshambo: version, games, earlier }: Unchecked): unknown[] {
  if (version === VERSION && Array.isArray(games)) return games;
  // Version 1 has one save for each setup, and may have a list of earlier `{ setup, save }`.
  if (version === 1 && games instanceof Object) {
    return [Object.entries(games).map(([setup, save]) => ({ setup, save })), earlier ?? []].flat();
  }
  if (typeof version === 'number' && version > VERSION) {
    throw new Error('It comes from a newer Roshambo. Reload this page, and try again.');
  }
  throw new Error('It is not a file of Roshambo games.');
}

/** All that can be read of a downloaded file. If nothing can, it throws a message for the player. */
export async function readGamesFile(file: Blob): Promise<GamesFile> {
  if (file.size > MAX_BYTES) throw new Error('It is over 16 MB, too large to be a file of games.');
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  let content: Unchecked;
  try {
    content = fieldsOf(JSON.parse(text));
  } catch {
    throw new Error('It is cut short, or is not a file of Roshambo games.');
  }

  const results = entriesOf(content).map((entry) =>
    readEntry(fieldsOf(entry), fieldsOf(content.names)),
  );
  const games = results.flatMap(({ game }) => game ?? []);
  const faults = [...new Set(results.flatMap(({ fault }) => fault ?? []))];
  if (!games.length) throw new Error(faults.join(' ') || 'It has no games in it.');
  return { games, faults };
}
