// A room's game, played again from its digits for the host.
import { countRounds } from '@roshambo/core/internal';
import type { MatchState, Seat } from '@roshambo/core/vanilla';
import { Mirror } from '../../mirror.js';
import type { Standing } from '../../protocol.js';
import { bySeat, type Result, type Room } from './room.js';
import { presentMatch } from './score.js';
import { playerIn, standingFor } from './views.js';

/** The game as the host is told it. */
export type HostState = MatchState & Pick<Standing, 'arrived'>;

/** How a match ended. */
export interface MatchResult<Meta = unknown> {
  /** The same each time that this result comes, and never another's. */
  id: string;
  /** The room's id. */
  room: string;
  /** When the server stored the end, in milliseconds since 1970. It is the same in every call. */
  endedAt: number;
  /** What the room was made with. */
  meta: Meta;
  /** Each seat's id, from `profileOf`. Null for the computer, for someone who never came, and without `profileOf`. */
  players: Record<Seat, string | null>;
  /** The game as it stood when the match ended. */
  state: HostState;
}

/** The whole game, for the host. It is replayed each time, so that no process keeps its rounds. */
export function stateOf(room: Room): HostState {
  const mirror = new Mirror(room.save.rules, presentMatch(room.save)[0]);
  mirror.playOn(room.save.rounds, room.save.matches.length);
  const standing = standingFor(room, null);
  return Object.freeze({ ...mirror.stateWith(standing), arrived: standing.arrived });
}

/**
 * Makes the function that tells a result as its match ended, whatever has been played since. Give
 * it a room's results oldest first: it replays the room once for them all.
 */
export function resultTeller(id: string, room: Room): (result: Result) => MatchResult {
  const { rules, matches, rounds } = room.save;
  const digitsInRound = rounds.length / (countRounds(rules, rounds) || 1);
  const mirror = new Mirror(rules, presentMatch(room.save)[0]);
  let replayed = 0;

  return ({ id: resultId, match, byClosing, endedAt, people }) => {
    for (const [, played] of matches.slice(replayed, match)) {
      const from = mirror.rounds.length * digitsInRound;
      mirror.playOn(rounds.slice(from, from + played * digitsInRound), ++replayed);
    }
    const standing = {
      ...standingFor(byClosing ? room : { ...room, closed: undefined }, null),
      players: bySeat((seat) => playerIn(room, seat, people[seat].name)),
      picked: bySeat(() => false),
    };
    return {
      id: resultId,
      room: id,
      endedAt,
      meta: structuredClone(room.meta),
      players: bySeat((seat) => people[seat].id),
      state: Object.freeze({ ...mirror.stateWith(standing), arrived: standing.arrived }),
    };
  };
}
