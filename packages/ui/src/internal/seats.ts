import type { MatchState, Outcome, Seat } from '@roshambo/core';

export type Players = MatchState['players'];

export const SEATS: readonly Seat[] = ['player1', 'player2'];

export const otherSeat = (seat: Seat): Seat => (seat === 'player1' ? 'player2' : 'player1');

/** The tone to show a round in. Between two people, either one's win is good news. */
export const toneOf = (winner: Seat | null, players: Players): Outcome =>
  winner ? (players[winner].isComputer ? 'lose' : 'win') : 'tie';
