import type { MatchState, Outcome, Round, Seat } from '@roshambo/core';

export type Players = MatchState['players'];

export const SEATS: readonly Seat[] = ['player1', 'player2'];

export const otherSeat = (seat: Seat): Seat => (seat === 'player1' ? 'player2' : 'player1');

/** How a round went for the first player. */
export const outcomeOf = ({ winner }: Round): Outcome =>
  winner ? (winner === 'player1' ? 'win' : 'lose') : 'tie';

/** The tone to show a round in. Between two people, either one's win is good news. */
export const toneOf = (round: Round, { player2 }: Players): Outcome =>
  round.winner && !player2.isComputer ? 'win' : outcomeOf(round);
