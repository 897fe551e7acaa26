import { defaultName, otherSeat, type Seat } from '@roshambo/core';
import type { RoomState } from '@roshambo/online';
import { termsOf, type KeptRoom } from './kept-rooms.js';

export const NO_NAME = 'Friend';

/** The name of the player across from `seat`, or "" until there is one. */
function friendOf({ players, joined }: RoomState, seat: Seat): string {
  if (!joined) return '';
  const { name } = players[otherSeat(seat)];
  if (name === defaultName(otherSeat(seat), false) || /^you$/i.test(name)) return NO_NAME;
  // The marks keep a right-to-left name from reordering its sentence.
  return `\u2068${name}\u2069`;
}

/** What the friend has done that waits for this player's answer, or "". */
export function callOf(state: RoomState, seat: Seat): string {
  const theirs = otherSeat(seat);
  if (state.isOver) return '';
  if (state.wantsRematch[theirs]) return `${friendOf(state, seat)} wants a rematch`;
  return state.picked[theirs] ? `${friendOf(state, seat)} has picked` : '';
}

/** What this browser keeps of a room that it has a seat in. */
export const summaryOf = (room: string, state: RoomState, seat: Seat): KeptRoom => ({
  room,
  ...termsOf(state),
  friend: friendOf(state, seat),
  rounds: state.allRounds.length,
  score: [state.score[seat], state.score[otherSeat(seat)]],
  isOver: state.isOver,
});

/** A sentence for a hidden tab's title. Its `id` changes only when something more has happened. */
export interface News {
  id: string;
  text: string;
}

/**
 * The last thing that the friend did. It never gives a result away. `resumed` says that the last
 * round was played before this page opened.
 */
export function latestNews(state: RoomState, seat: Seat, resumed: boolean): News | null {
  const theirs = otherSeat(seat);
  const friend = friendOf(state, seat);
  const picks = state.allRounds.length + Number(state.picked[theirs]);
  const news = (kind: string, text: string): News => ({ id: `${kind} ${picks}`, text });
  if (!friend || !state.arrived[theirs]) return null;
  if (state.closed) {
    const hasLeft = state.closed.by === theirs && state.closed.reason === 'left';
    return hasLeft ? news('left', `${friend} has left`) : null;
  }
  const call = callOf(state, seat);
  if (call) return news(state.picked[theirs] ? 'pick' : 'offer', call);
  if (state.rounds.length) return resumed ? null : news('pick', `${friend} has picked`);
  if (state.allRounds.length) return news('rematch', 'The rematch is on');
  return seat === 'player1' ? news('joined', `${friend} has joined`) : null;
}
