import { describeTerms, type Setup } from '../setup/setup.js';
import { getPreference, setPreference, usePreference } from '../shell/use-preference.js';

/** An online game that this browser has a seat in. */
export interface KeptRoom extends Pick<Setup, 'bestOf' | 'rules'> {
  room: string;
  /** The other player's name, or "" until they join. */
  friend: string;
  rounds: number;
}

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

/** The one played last comes first. */
export const useKeptRooms = (): KeptRoom[] => parseRooms(usePreference('rooms')[0]);

export const keepRoom = (kept: KeptRoom): void =>
  setPreference('rooms', JSON.stringify([kept, ...others(kept.room)]));

export const forgetRoom = (room: string): void =>
  setPreference('rooms', JSON.stringify(others(room)));
