import type { Round, Seat } from '@roshambo/core';
import { memo, type ReactNode } from 'react';
import { Hand, type IconProps } from '../../internal/hand/hand.js';
import { seatsFrom, toneOf, type SeatProps } from '../../internal/seats.js';
import type { GameMessages } from '../../messages/game-messages.js';
import { capitalize, moveName } from '../../messages/wording.js';

interface RoundRowProps extends IconProps, SeatProps {
  round: Round;
  /** A line above the round, about its match. */
  heading?: string;
  /** Who won, in a word or two. */
  result: string;
  /** Whose wins are good news. Null: either one's. */
  viewer: Seat | null;
  words: GameMessages;
}

/** One round of `History`. Memoized, so that a new round renders one row and not the whole page. */
export const RoundRow = memo(function RoundRow({
  round: { number, moves, winner },
  heading,
  result,
  seat,
  viewer,
  icons,
  words,
}: RoundRowProps): ReactNode {
  const [first, second] = seatsFrom(seat);
  const pairing = words.pairing(moveName(words, moves[first]), moveName(words, moves[second]));
  return (
    <li className="rps-round">
      {heading && <span className="rps-title rps-match">{heading}</span>}
      <span className="rps-round-number">{words.number(number)}</span>
      <Hand move={moves[first]} icons={icons} />
      <Hand move={moves[second]} icons={icons} />
      <span className="rps-round-moves">{capitalize(words, pairing)}</span>
      <span className="rps-round-result" data-tone={toneOf(winner, viewer)}>
        {result}
      </span>
    </li>
  );
});
