import { RoshamboError, show } from '../error.js';
import type { MatchState, Seat } from './state.js';

/** Both seats, in order. */
export const SEATS: readonly Seat[] = ['player1', 'player2'];

/** The seat across the table. */
export const otherSeat = (seat: Seat): Seat => (seat === 'player1' ? 'player2' : 'player1');

/** What a player who gives no name is called. */
export function defaultName(seat: Seat, isComputer: boolean): string {
  return isComputer ? 'Computer' : seat === 'player1' ? 'Player' : 'Player 2';
}

/** Whether the match has been won, or the game closed. */
export const isOver = ({ winner, closed }: Pick<MatchState, 'winner' | 'closed'>): boolean =>
  !!(winner || closed);

/**
 * The seat that may pick now, or null. On the screen of one `seat`, that seat or nobody. On a
 * shared screen, `player1` and then `player2`.
 */
export function whoseTurn(
  state: Pick<MatchState, 'players' | 'picked' | 'winner' | 'closed'>,
  seat?: Seat | null,
): Seat | null {
  const mayPick = (each: Seat): boolean =>
    !isOver(state) && !state.picked[each] && !state.players[each].isComputer;
  return (seat ? [seat] : SEATS).find(mayPick) ?? null;
}

/** The seat that a screen belongs to: the one given, or the only person's. Null if it is shared. */
export const viewerOf = (players: MatchState['players'], seat?: Seat | null): Seat | null =>
  seat ?? (players.player2.isComputer ? 'player1' : null);

/** Throws `invalid-seat` unless it is one of the two. */
export function checkSeat(seat: Seat): void {
  if (!SEATS.includes(seat)) {
    throw new RoshamboError('invalid-seat', `${show(seat)} is not a seat. Use player1 or player2.`);
  }
}
