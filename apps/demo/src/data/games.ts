// A game is stored in two parts: its save under `game:<key>`, and the rest under `record:<key>`,
// as `{ id, setup, names, playedAt }`. Every name in storage starts with `roshambo:`. When storage is
// full or blocked, play goes on, and unsaved rounds are written once there is room.
import type { GameStorage } from '@roshambo/core';
import { useSyncExternalStore } from 'react';
import { cutName, nameOf, setupNamed, type Setup } from './setup.js';
import { notify, readText, removeText, storedNames, subscribe, writeText } from './storage.js';

/** Both players' names. A blank one gets a default on screen. */
export type Names = [first: string, second: string];

/** A game on this device. */
export interface Game {
  /** Where it lies. It means nothing, and never leaves this browser. */
  key: string;
  /** The same in every browser, and for every line of play that grows from this game. */
  id: string;
  setup: Setup;
  names: Names;
  /** The library's save, as text. It is empty until the first round. */
  save: string;
  /** When it was last played or, until then, made, in ISO 8601. The oldest games have none. */
  playedAt?: string;
  /** Whether it has rounds that storage would not take, and so last only for this visit. */
  unsaved?: boolean;
}

/** By key, the games that are still to be stored, each with the stored save that it plays on from. */
const pending = new Map<string, { game: Game; base: string }>();

export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');

const storedSave = (key: string): string => readText(`game:${key}`);

/** Those facts in a stored record, or in a file's entry, that make sense. */
export function readFacts({ id, setup, names, playedAt }: Record<string, unknown>): Partial<Game> {
  const asName = (name: unknown): string => (typeof name === 'string' ? cutName(name.trim()) : '');
  return {
    id: typeof id === 'string' && id ? id : undefined,
    setup: setupNamed(setup),
    names: Array.isArray(names) ? [asName(names[0]), asName(names[1])] : undefined,
    playedAt: (typeof playedAt === 'string' && new Date(playedAt).toJSON()) || undefined,
  };
}

function storedFacts(key: string): Partial<Game> {
  try {
    return readFacts(JSON.parse(readText(`record:${key}`)));
  } catch {
    return {};
  }
}

/** The game under a key, unless it has been deleted. */
export function readGame(key: string): Game | undefined {
  const held = pending.get(key);
  if (held) return { ...held.game, unsaved: held.game.save !== held.base };
  const { id, setup, names, playedAt } = storedFacts(key);
  if (id && setup && names) return { key, id, setup, names, playedAt, save: storedSave(key) };
}

/** `readGame`, as React state. */
export function useGame(key: string | undefined): Game | undefined {
  const read = (): Game | undefined => (key ? readGame(key) : undefined);
  useSyncExternalStore(subscribe, () => JSON.stringify(read()));
  return read();
}

/** For sorting. What has no date comes last. */
export const latestFirst = (a: { playedAt?: string }, b: { playedAt?: string }): number =>
  (b.playedAt ?? '').localeCompare(a.playedAt ?? '');

function allKeys(): string[] {
  const keys = [...storedNames('game:'), ...storedNames('record:'), ...pending.keys()];
  return [...new Set(keys)].sort();
}

/** Every game, even one with no rounds, the latest first. */
export const allGames = (): Game[] =>
  allKeys()
    .flatMap((key) => readGame(key) ?? [])
    .sort(latestFirst);

/** The record goes first, since a save without one could not be opened. */
function store({ key, id, setup, names, playedAt, save }: Game): boolean {
  const record = JSON.stringify({ id, setup: nameOf(setup), names, playedAt });
  return writeText(`record:${key}`, record) && writeText(`game:${key}`, save);
}

function storePending(): void {
  for (const [key, { game, base }] of pending) {
    if (storedSave(key) === base) {
      if (store(game)) pending.delete(key);
      continue;
    }
    // Another tab has played on meanwhile, so this line of play needs a key of its own.
    pending.delete(key);
    const moved = { ...game, key: randomId() };
    if (game.save !== base) pending.set(moved.key, { game: moved, base: '' });
  }
}

/** Stores games now or, if storage is full, as soon as there is room. */
export function writeGames(games: Game[]): void {
  for (const game of games) {
    pending.set(game.key, { game, base: pending.get(game.key)?.base ?? storedSave(game.key) });
  }
  storePending();
  // The hook may be in the middle of this write, and would take it for another tab's.
  queueMicrotask(notify);
}

export function deleteGames(games: Game[]): void {
  for (const { key } of games) {
    pending.delete(key);
    removeText(`game:${key}`);
    removeText(`record:${key}`);
  }
  notify();
}

/** The hook's `storage`. A save that the hook keeps aside under another key becomes a game too. */
export const storageOf = (game: Game): GameStorage => ({
  getItem: (key) => readGame(key)?.save ?? null,
  setItem: (key, save) => writeGames([{ ...game, key, save, playedAt: new Date().toJSON() }]),
});

/** The names that were stored before games had their own. */
const storedPlayers = ({ opponent }: Setup): Names => [
  readText('name:player'),
  readText(opponent === 'friend' ? 'name:friend' : 'name:computer'),
];

/** An earlier release's game may lack any fact. Its key then starts with its setup. */
function complete(key: string): Game[] {
  const { id = randomId(), names, playedAt, ...facts } = storedFacts(key);
  const setup = facts.setup ?? setupNamed(key.split(':')[0]);
  if (!setup) return [];
  const save = storedSave(key);
  return [{ key, id, setup, names: names ?? storedPlayers(setup), playedAt, save }];
}

/** Call this once, before anything reads a game. */
export function startGames(): void {
  writeGames(allKeys().flatMap((key) => (readGame(key) ? [] : complete(key))));
  // Any change may have made room.
  subscribe(storePending);
}
