// The results that a room owes the host.
import { bySeat, freeSeat, nameIn, type Result, type Room } from './room.js';
import { winnerByRounds } from './score.js';

/** How long the other processes leave a room's results to the one that has claimed them. */
export const CLAIM_MS = 4000;
const FIRST_RETRY_MS = 4000;
const LONGEST_RETRY_MS = 300_000;

export const peopleIn = (room: Room): Result['people'] =>
  bySeat((seat) => {
    const { profile, isExpected } = room.seats[seat] ?? {};
    return { name: nameIn(room, seat), id: profile && !isExpected ? profile.id : null };
  });

/** Whether a change ended a match. An invitation that is withdrawn was no match. */
function endsMatch(room: Room, before: Room): boolean {
  if (before.closed) return false;
  if (room.closed) return !winnerByRounds(before) && (!freeSeat(room) || !!room.closed.winner);
  return room.save.rounds.length > before.save.rounds.length && !!winnerByRounds(room);
}

/** Notes a match that the change has ended, in the same write, so that no crash can come between. */
export function withResult(room: Room, before: Room, now: number): Room {
  if (!room.wantsResults || !endsMatch(room, before)) return room;
  const match = room.save.matches.length;
  const result = {
    // If a restore makes this match end again, the host can tell that it has been told.
    id: `${room.uid}-${match}`,
    match,
    byClosing: !!room.closed,
    endedAt: now,
    tries: 0,
    due: now,
    people: peopleIn(room),
  };
  return { ...room, results: [...(room.results ?? []), result] };
}

/** When each result may next be claimed. */
export const resultTimes = ({ results = [], claimedUntil = 0 }: Room): number[] =>
  results.map(({ due }) => Math.max(due, claimedUntil));

/** The results that may be claimed now, oldest first. */
export const dueResults = ({ results = [], claimedUntil = 0 }: Room, now: number): Result[] =>
  claimedUntil > now ? [] : results.filter(({ due }) => due <= now);

/** Whoever stores this room makes the calls for the results that were due in it. */
export const claimResults = (room: Room, now: number): Room => ({
  ...room,
  claimedUntil: now + CLAIM_MS,
});

/**
 * Ends the claim that ran until `claim`, but not a later one that has replaced it. `wasTaken` says,
 * by id, how each call went; a result that failed waits a while.
 */
export function settleResults(
  room: Room,
  claim: number | undefined,
  wasTaken: Map<string, boolean>,
  now: number,
): Room {
  const results = (room.results ?? []).flatMap((result) => {
    if (!wasTaken.has(result.id)) return result;
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** result.tries);
    return wasTaken.get(result.id) ? [] : { ...result, tries: result.tries + 1, due: now + wait };
  });
  if (!results.length) return { ...room, claimedUntil: undefined, results: undefined };
  return {
    ...room,
    claimedUntil: room.claimedUntil === claim ? undefined : room.claimedUntil,
    results,
  };
}
