import { otherSeat, type MatchState, type Outcome, type Seat } from '@roshambo/core';

export type Players = MatchState['players'];

/** For components that can show one player's side of the game. */
export interface SeatProps {
  /** Whose screen this is. That side comes first, and wins and losses are its own. */
  seat?: Seat | null;
}

/** For components that can be shown to someone who is not playing. */
export interface WatcherProps {
  /** For someone who only watches: no move is asked for, and sentences name both players. */
  readOnly?: boolean;
}

/** Both seats, with the viewer's first. */
export function seatsFrom(seat: SeatProps['seat']): [Seat, Seat] {
  const first = seat ?? 'player1';
  return [first, otherSeat(first)];
}

/** The tone to show a round in. On a shared screen, either one's win is good news. */
export function toneOf(winner: Seat | null, viewer: Seat | null): Outcome {
  if (!winner) return 'tie';
  return !viewer || winner === viewer ? 'win' : 'lose';
}
