import type { LiveGame, Seat } from '@roshambo/core';

/** Whether a win for `winner` is one for this screen. On a shared screen, either person's is. */
export const isGoodNews = ({ seat, players }: LiveGame<string>, winner: Seat): boolean =>
  winner === (seat ?? winner) && !players[winner].isComputer;
