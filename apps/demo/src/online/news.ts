import { defaultName, otherSeat, type LiveGame, type Seat } from '@roshambo/core';
import type { RoomState } from '@roshambo/online';

export const NO_NAME = 'Friend';
export const CONNECTION_LOST = 'Connection lost. Trying again…';

/** The name of the player across from `seat`, or "" until there is one. */
export function friendOf({ players, joined }: RoomState, seat: Seat): string {
  if (!joined) return '';
  const { name } = players[otherSeat(seat)];
  // The marks keep a right-to-left name from reordering its sentence.
  return name === defaultName(otherSeat(seat), false) ? NO_NAME : `\u2068${name}\u2069`;
}

/** The last thing that the friend did. It never gives a result away. */
export function latestNews(state: RoomState, seat: Seat): string {
  const friend = friendOf(state, seat);
  if (!friend) return '';
  if (state.wantsRematch[otherSeat(seat)]) return `${friend} wants a rematch`;
  if (state.picked[otherSeat(seat)] || state.rounds.length) return `${friend} has picked`;
  return state.allRounds.length ? 'The rematch is on' : `${friend} has joined`;
}

/** What the board does not say by itself. */
export function noteFor(state: RoomState, seat: Seat, { phase }: LiveGame<string>): string {
  const theirs = otherSeat(seat);
  if (!state.connected) return CONNECTION_LOST;
  if (phase === 'over' && state.wantsRematch[seat])
    return `Waiting for ${friendOf(state, seat)} to accept…`;
  if (phase === 'over' && state.wantsRematch[theirs]) return latestNews(state, seat);
  const isAtStart = phase === 'picking' && !state.allRounds.length && !state.picked[theirs];
  return isAtStart ? latestNews(state, seat) : '';
}
