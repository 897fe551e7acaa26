// The one place that knows of earlier formats.
import { NO_SCORE } from '@roshambo/core/internal';
import { peopleIn } from './results.js';
import { bySeat, type Result, type Room } from './room.js';
import { addRounds, presentMatch } from './score.js';
import { hashOf } from './secrets.js';

/** Format 2 only adds optional keys to format 1. */
export interface OldRoom extends Omit<Room, 'format' | 'uid' | 'score' | 'results'> {
  format: 1 | 2;
  results?: (Omit<Result, 'people'> & Partial<Result>)[];
}

const DROPPED_KEYS = { tally: undefined, putOff: undefined };

/** A room of format 1 or 2, as format 3 has it. It comes out the same each time that it is read. */
export function upgrade(id: string, { results, ...old }: OldRoom): Room {
  const [, played] = presentMatch(old.save);
  // Who had seen the match was not recorded. Once it is under way, whoever has come is taken to have.
  const isUnderWay = played > 0 || !!old.deadline;
  const room: Room = {
    ...old,
    ...DROPPED_KEYS,
    format: 3,
    uid: hashOf(id).slice(0, 25),
    score: addRounds(NO_SCORE, old.save, played),
    seats: bySeat((seat) => {
      const occupant = old.seats[seat];
      return occupant && { ...occupant, hasSeenMatch: isUnderWay && !occupant.isExpected };
    }),
  };
  return { ...room, results: results?.map((result) => ({ people: peopleIn(room), ...result })) };
}
