import type { MatchState } from '@roshambo/core';
import { describeTerms, type Setup } from './setup.js';
import { getPreference, setPreference, usePreference } from './use-preference.js';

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
  /** When this browser took its seat, or last saw a new round there, in ISO 8601. */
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

const others = (room: string): KeptRoom[] =>
  parseRooms(getPreference('rooms')).filter((kept) => kept.room !== room);

export const useKeptRooms = (): KeptRoom[] => parseRooms(usePreference('rooms')[0]);

export function keepRoom(fresh: KeptRoom): void {
  const old = parseRooms(getPreference('rooms')).find((kept) => kept.room === fresh.room);
  const playedAt = old?.rounds === fresh.rounds ? old.playedAt : new Date().toJSON();
  setPreference('rooms', JSON.stringify([{ ...fresh, playedAt }, ...others(fresh.room)]));
}

export const forgetRoom = (room: string): void =>
  setPreference('rooms', JSON.stringify(others(room)));
