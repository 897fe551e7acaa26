import { Match, type MatchState, type SavedGame } from '@roshambo/core';
import { continues } from '@roshambo/core/internal';
import { lengthOf, nameOf, RULES, STRATEGIES, type Setup } from './setup.js';
import {
  addRecord,
  allRecords,
  findRecord,
  readRecord,
  savedText,
  type GameRecord,
} from './records.js';

/** A game's rounds, and the text that stores them. A text that cannot be read has nothing more. */
export interface Contents {
  text: string;
  save?: SavedGame;
  state?: MatchState;
}

export type Game = GameRecord & Contents;

/** By id, the game on screen, and any that was left while it could not be stored. */
export const liveMatches = new Map<string, Match<string>>();

/** Reads a save, given as an object or as text. With none, the game has no rounds. */
export function readContents(setup: Setup, saved: unknown): Contents {
  // Two people, since checking a save needs no opponent to relive it.
  const match = new Match({ rules: RULES[setup.rules], bestOf: lengthOf(setup), player2: {} });
  try {
    if (saved) match.load(saved);
  } catch {
    return { text: typeof saved === 'string' ? saved : JSON.stringify(saved) };
  }
  const save = match.toJSON();
  const opponent = STRATEGIES[setup.opponent]?.name ?? null;
  return { text: JSON.stringify({ ...save, opponent }), save, state: match.getState() };
}

export const isEmpty = ({ save }: Contents): boolean => save?.rounds === '';

/** Whether `later` has all that `earlier` has. */
export const playsOn = (later: Contents, earlier: Contents): boolean =>
  later.save && earlier.save ? continues(later.save, earlier.save) : later.text === earlier.text;

export const storedContents = ({ setup, slot }: GameRecord): Contents =>
  readContents(setup, savedText(slot));

/** The game, with any rounds that could not be stored. */
export function readGame(record: GameRecord): Game {
  const stored = storedContents(record);
  const match = liveMatches.get(record.id);
  const live = match && readContents(record.setup, match.toJSON());
  return { ...record, ...(live && !isEmpty(live) && !playsOn(stored, live) ? live : stored) };
}

const hasUnsavedRounds = (record: GameRecord): boolean =>
  readGame(record).text !== storedContents(record).text;

/** Lets go of a game's `Match` as it leaves the screen, unless that would lose rounds. */
export function releaseIfStored(record: GameRecord): void {
  if (!findRecord(record) || !hasUnsavedRounds(record)) liveMatches.delete(record.id);
}

/** For sorting. What has no date comes last. */
export const latestFirst = (a: { playedAt?: string }, b: { playedAt?: string }): number =>
  (b.playedAt ?? '').localeCompare(a.playedAt ?? '');

/** A game with no rounds. It takes the setup's first slot if it can, so that fresh tabs share it. */
export function freshGame(setup: Setup): GameRecord {
  const slot = nameOf(setup);
  const first = readRecord(slot);
  const isFree = isEmpty(first ? readGame(first) : readContents(setup, savedText(slot)));
  return isFree ? addRecord(setup, slot, first?.id) : addRecord(setup);
}

/** The game that choosing a setup opens: its latest, or with no dates the one in its first slot. */
export function latestGame(setup: Setup): GameRecord {
  const isFirst = ({ slot }: GameRecord): boolean => slot === nameOf(setup);
  const latest = allRecords()
    .filter((record) => record.setup === setup)
    .sort((a, b) => latestFirst(a, b) || Number(isFirst(b)) - Number(isFirst(a)))
    .find((record) => readGame(record).save?.rounds || (isFirst(record) && savedText(record.slot)));
  return latest && !isEmpty(readGame(latest)) ? latest : freshGame(setup);
}
