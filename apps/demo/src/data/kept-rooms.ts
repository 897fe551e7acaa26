import type { MatchState } from '@roshambo/core';
import { describeTerms, type Setup } from './setup.js';
import { askToKeepStorage, getPreference, setPreference, usePreference } from './use-preference.js';

/** An online game that this browser has a seat in. */
export interface KeptRoom extends Pick<Setup, 'bestOf' | 'rules'> {
  room: string;
  /** The other player's name as `friendOf` gives it, ready for a sentence, or "" until they join. */
  friend: string;
  rounds: number;
  /** This player's wins in the latest match, then the friend's. An older stored list has none. */
  score?: [number, number];
  /** Whether nothing more can be played there. */
  isOver?: boolean;
  /** When this player last picked there, or else took their seat, in ISO 8601. */
  playedAt?: string;
}

/** A room, and what is played in it. */
export type RoomTerms = Pick<KeptRoom, 'room' | 'bestOf' | 'rules'>;

/** A room's length and rules, as a setup names them. */
export const termsOf = ({
  bestOf,
  rules,
}: Pick<MatchState, 'bestOf' | 'rules'>): Pick<Setup, 'bestOf' | 'rules'> => ({
  bestOf: `${bestOf ?? 'endless'}` as Setup['bestOf'],
  rules: rules.moves.includes('spock') ? 'lizard-spock' : 'classic',
});

/** "Online · Best of 3 · Classic". */
export const describeRoom = (terms: Pick<Setup, 'bestOf' | 'rules'>): string =>
  `Online · ${describeTerms(terms)}`;

function parseRooms(text: string): KeptRoom[] {
  try {
    return (JSON.parse(text) as KeptRoom[]).filter(({ room }) => typeof room === 'string');
  } catch {
    return [];
  }
}

export const useKeptRooms = (): KeptRoom[] => parseRooms(usePreference('rooms')[0]);

function changeRooms(change: (rooms: KeptRoom[]) => KeptRoom[]): void {
  setPreference('rooms', JSON.stringify(change(parseRooms(getPreference('rooms')))));
}

/** A room that is not kept stays so, since the answer about it may be older than its deletion. */
export const updateRoom = (facts: Partial<KeptRoom>): void =>
  changeRooms((rooms) =>
    rooms.map((kept) => (kept.room === facts.room ? { ...kept, ...facts } : kept)),
  );

/** Keeps a room that this browser has a seat in. One that already has rounds gets no date. */
export function keepRoom(fresh: KeptRoom): void {
  const playedAt = fresh.rounds ? undefined : new Date().toJSON();
  changeRooms((rooms) =>
    rooms.some(({ room }) => room === fresh.room) ? rooms : [{ ...fresh, playedAt }, ...rooms],
  );
  updateRoom(fresh);
  askToKeepStorage();
}

export const forgetRoom = (room: string): void =>
  changeRooms((rooms) => rooms.filter((kept) => kept.room !== room));
