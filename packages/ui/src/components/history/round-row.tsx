import { memo, type ReactNode } from 'react';
import { Hand, type IconProps } from '../../internal/hand/hand.js';
import type { GameMessages } from '../../messages/game-messages.js';
import { capitalize, moveName } from '../../messages/words.js';

interface RoundRowProps extends IconProps {
  number: number;
  firstMove: string;
  secondMove: string;
  /** A line above the round, about its match. */
  heading?: string;
  /** Who won, in a word or two. */
  result: string;
  tone: string;
  words: GameMessages;
}

/**
 * One round of `History`. Memoized, so that a new round renders one row and not the whole page.
 * It takes plain values, since a source may send the same rounds as new objects.
 */
export const RoundRow = memo(function RoundRow({
  number,
  firstMove,
  secondMove,
  heading,
  result,
  tone,
  icons,
  words,
}: RoundRowProps): ReactNode {
  const pairing = words.pairing(moveName(words, firstMove), moveName(words, secondMove));
  return (
    <li className="rps-round">
      {heading && <span className="rps-title rps-match">{heading}</span>}
      <span className="rps-round-number">{words.number(number)}</span>
      <Hand move={firstMove} icons={icons} />
      <Hand move={secondMove} icons={icons} />
      <span className="rps-round-moves">{capitalize(words, pairing)}</span>
      <span className="rps-round-result" data-tone={tone}>
        {result}
      </span>
    </li>
  );
});
