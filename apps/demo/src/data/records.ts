// A game is stored under two names: its save under `game:<slot>`, and the rest under `record:<slot>`.
import { useSyncExternalStore } from 'react';
import { cutName, nameOf, setupNamed, type Setup } from './setup.js';
import {
  getPreference,
  namesAfter,
  removePreference,
  setPreference,
  storageKeyOf,
  storedText,
  subscribe,
} from './use-preference.js';

/** Both players' names, as typed. */
export type Pair = [first: string, second: string];

/** Enough to find a game again. */
export interface GameLink {
  id: string;
  /** Its setup's name, and for all but the setup's first game a colon and its id. */
  slot: string;
}

/** All that is known of a game, apart from its rounds. */
export interface GameRecord extends GameLink {
  setup: Setup;
  /** When its last round was played, in ISO 8601. */
  playedAt?: string;
  /** Only for two friends. */
  names?: Pair;
}

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');

export const ownSlot = (setup: Setup, id: string): string => `${nameOf(setup)}:${id}`;

export const savedText = (slot: string): string => storedText(`game:${slot}`) ?? '';

/** The date and the names in a stored record or a file, where they make sense. */
export function readDetails(
  setup: Setup,
  { playedAt, names }: Record<string, unknown>,
): Pick<GameRecord, 'playedAt' | 'names'> {
  const nameAt = (index: number): string =>
    Array.isArray(names) && typeof names[index] === 'string' ? cutName(names[index]) : '';
  return {
    playedAt: (typeof playedAt === 'string' && new Date(playedAt).toJSON()) || undefined,
    names: setup.opponent === 'friend' ? [nameAt(0), nameAt(1)] : undefined,
  };
}

const setupIn = (slot: string): Setup | undefined => setupNamed(slot.split(':')[0]);

export function readRecord(slot: string): GameRecord | undefined {
  const setup = setupIn(slot);
  try {
    const { id, ...details } = JSON.parse(getPreference(`record:${slot}`));
    if (setup && typeof id === 'string') return { id, slot, setup, ...readDetails(setup, details) };
  } catch {
    // There is none, or a damaged one. Its save gets another in `adoptSaves`.
  }
}

/** If storage is full or blocked, the record lasts for this visit. */
export function writeRecord(record: GameRecord): GameRecord {
  const { id, slot, playedAt, names } = record;
  setPreference(`record:${slot}`, JSON.stringify({ id, playedAt, names }));
  return record;
}

/** Records a game with no date, under the names that were typed last. */
export function addRecord(setup: Setup, slot?: string, id = newId()): GameRecord {
  const names = [getPreference('name:player'), getPreference('name:friend')];
  return writeRecord({
    id,
    slot: slot ?? ownSlot(setup, id),
    setup,
    ...readDetails(setup, { names }),
  });
}

export const allRecords = (): GameRecord[] =>
  namesAfter('record:').flatMap((slot) => readRecord(slot) ?? []);

/** Nothing, if the game has been deleted. */
export function findRecord({ id, slot }: GameLink): GameRecord | undefined {
  const record = readRecord(slot);
  // With no room for its record, a game gets another id on each visit, and is known by its slot.
  if (record && (record.id === id || !storedText(`record:${slot}`))) return record;
  // `adoptSaves` may have moved it.
  const setup = setupIn(slot);
  const moved = setup && readRecord(ownSlot(setup, id));
  return moved?.id === id ? moved : undefined;
}

/** `findRecord`, as React state. */
export function useRecord(link: GameLink | undefined): GameRecord | undefined {
  useSyncExternalStore(subscribe, () => JSON.stringify(link && findRecord(link)));
  return link && findRecord(link);
}

export function updateRecord(link: GameLink, changes: Partial<GameRecord>): void {
  const record = findRecord(link);
  if (record) writeRecord({ ...record, ...changes });
}

export function emptySlot(slot: string): void {
  removePreference(`game:${slot}`);
  removePreference(`record:${slot}`);
}

/** Stores both parts of a game, or else leaves its slot as it was. Says whether it did. */
export function storeGame(record: GameRecord, text: string): boolean {
  const before = readRecord(record.slot);
  try {
    const { slot } = writeRecord(record);
    if (!storedText(`record:${slot}`)) throw new Error('There is no room for the record.');
    localStorage.setItem(storageKeyOf(`game:${slot}`), text);
    return true;
  } catch {
    if (before) writeRecord(before);
    else removePreference(`record:${record.slot}`);
    return false;
  }
}

/** Gives a record to each save that has none: one from an earlier release, or from a conflict. */
export function adoptSaves(): void {
  for (const slot of namesAfter('game:')) {
    const setup = setupIn(slot);
    if (!setup) continue;
    const record = readRecord(slot) ?? addRecord(setup, slot);
    // Core may write over a `kept-N` key, so such a game moves out, if there is room.
    const mustMove = /:kept-\d+$/.test(slot);
    if (mustMove && storeGame({ ...record, slot: ownSlot(setup, record.id) }, savedText(slot))) {
      emptySlot(slot);
    }
  }
}
