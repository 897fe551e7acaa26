'use client';

import { classic, type MatchState, type Round, type Rules, type Seat } from '@roshambo/core';
import { useState, type ReactNode } from 'react';
import { Hand, type IconProps } from '../../internal/hand/hand.js';
import { moveLabel, playerNames, wording } from '../../messages/wording.js';
import { rootClass, withRef, type RootProps, type RootRef } from '../../internal/root-element.js';
import { otherSeat, SEATS, toneOf } from '../../internal/seats.js';
import { describeRound, type Verdict } from './describe-round.js';

/** The props of `RoundResult`. */
export interface RoundResultProps extends RootProps, IconProps {
  /** Who is playing. */
  players: MatchState['players'];
  /** The round to show. Left out: an invitation to play. */
  round?: Round | null;
  /** Where the verbs come from. Defaults to `classic`. */
  rules?: Rules;
  /** The score after this round, to announce with it. */
  score?: MatchState['score'];
  /** The winner of the match. With `score`, it takes the headline. */
  winner?: Seat | null;
  /** While a pick is waiting, a face-down hand takes the round's place. */
  picked?: MatchState['picked'];
  /** Whether the device has reached the person who is still to pick. */
  handedOver?: boolean;
  /** Shows the round without announcing it, as suits one that was played earlier. */
  silent?: boolean;
}

/** Both hands, who won and why. It also announces each round to screen readers. */
export const RoundResult = withRef(function RoundResult(
  {
    players,
    round,
    rules = classic,
    score,
    winner,
    picked,
    handedOver,
    silent,
    icons,
    messages,
    className,
    ...rest
  }: RoundResultProps,
  ref: RootRef,
) {
  const words = wording(messages);
  const names = playerNames(words, players);
  const waiting = SEATS.find((seat) => picked?.[seat]);
  const shown = waiting ? null : round;

  let verdict: Verdict = {
    headline: players.player2.isComputer ? words.pick : words.pickBy(names.player1),
  };
  if (waiting) {
    const headline = (handedOver ? words.pickBy : words.passTo)(names[otherSeat(waiting)]);
    const detail = words.hasPicked(names[waiting]);
    verdict = { headline, detail, announcement: `${detail} ${headline}.` };
  } else if (shown) {
    verdict = describeRound(words, names, rules, shown, score, winner);
  }

  // A new key makes new nodes, so a round is animated and read out even if it equals the last.
  const moment = waiting ?? JSON.stringify([shown?.number, shown?.moves]);

  const hand = (seat: Seat): ReactNode =>
    shown ? (
      <span
        className="rps-slot"
        data-state={shown.winner ? (shown.winner === seat ? 'win' : 'lose') : 'tie'}
      >
        <Hand move={shown.moves[seat]} label={moveLabel(words, shown.moves[seat])} icons={icons} />
      </span>
    ) : (
      <span className="rps-slot" data-state={seat === waiting ? 'hidden' : 'empty'}>
        {seat === waiting && <span className="rps-secret">?</span>}
      </span>
    );

  return (
    <div {...rest} ref={ref} className={rootClass('rps-result', className)}>
      <div key={moment} className="rps-hands" aria-hidden>
        {hand('player1')}
        {words.versus}
        {hand('player2')}
      </div>
      <div className="rps-verdict">
        <div className="rps-headline" data-tone={shown ? toneOf(shown.winner, players) : undefined}>
          {verdict.headline}
        </div>
        <div className="rps-detail">{verdict.detail}</div>
      </div>
      <div role="status" className="rps-sr-only">
        {!(silent && shown) && <Announcement key={moment} text={verdict.announcement} />}
      </div>
    </div>
  );
});

/** Keeps its first text, so that a new name or language does not read an old round out again. */
function Announcement({ text }: { text: string | undefined }): ReactNode {
  const [first] = useState(text);
  return first && <span>{first}</span>;
}
