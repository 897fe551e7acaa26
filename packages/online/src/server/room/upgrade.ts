// The one place that knows of earlier formats.
import { peopleIn } from './results.js';
import type { Result, Room } from './room.js';
import { addRounds, NO_SCORE, presentMatch } from './score.js';

/** Format 2 only adds optional keys to format 1. */
export interface OldRoom extends Omit<Room, 'format' | 'score' | 'putOff' | 'results'> {
  format: 1 | 2;
  tally?: unknown;
  putOff?: unknown;
  results?: (Omit<Result, 'people'> & Partial<Result>)[];
}

/** A room of format 1 or 2, as format 3 has it. */
export function upgrade({ results, ...old }: OldRoom): Room {
  const score = addRounds(NO_SCORE, old.save, presentMatch(old.save)[1]);
  const dropped = { tally: undefined, putOff: undefined };
  const room: Room = { ...old, ...dropped, format: 3, score };
  return { ...room, results: results?.map((result) => ({ people: peopleIn(room), ...result })) };
}
