// The one place that knows of earlier formats.
import { NO_SCORE } from '@roshambo/core/internal';
import { peopleIn } from './results.js';
import { bySeat, type Result, type Room } from './room.js';
import { addRounds, presentMatch } from './score.js';
import { hashOf } from './secrets.js';

/** Format 2 only adds optional keys to format 1. */
export interface OldRoom extends Omit<Room, 'format' | 'uid' | 'score' | 'results'> {
  format: 1 | 2;
  results?: (Omit<Result, 'people' | 'endedAt'> & Partial<Result>)[];
}

const DROPPED_KEYS = { tally: undefined, putOff: undefined };

/** A room of any release, as this one has it. It comes out the same each time that it is read. */
export function upgrade(id: string, stored: Room | OldRoom): Room {
  const room = stored.format === 3 ? stored : toFormat3(id, stored);
  // When a match ended was not recorded. Its first call fell due just then.
  const results = stored.results?.map((result) => ({
    people: peopleIn(room),
    endedAt: result.due,
    ...result,
  }));
  return { ...room, results };
}

function toFormat3(id: string, old: OldRoom): Room {
  const [, played] = presentMatch(old.save);
  // Who had seen the match was not recorded. Once it is under way, whoever has come is taken to have.
  const isUnderWay = played > 0 || !!old.deadline;
  return {
    ...old,
    ...DROPPED_KEYS,
    format: 3,
    results: undefined,
    uid: hashOf(id).slice(0, 25),
    score: addRounds(NO_SCORE, old.save, played),
    seats: bySeat((seat) => {
      const occupant = old.seats[seat];
      return occupant && { ...occupant, hasSeenMatch: isUnderWay && !occupant.isExpected };
    }),
  };
}
