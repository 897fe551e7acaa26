'use client';

import { classic, otherSeat } from '@roshambo/core';
import type { MatchState, Round, Rules, Seat } from '@roshambo/core';
import { viewerOf } from '@roshambo/core/internal';
import { useState, type ReactNode } from 'react';
import type { ComponentsProps } from '../../internal/components.js';
import type { IconProps } from '../../internal/hand/hand.js';
import { part, type PartProps } from '../../internal/part.js';
import { rootClass, type RootProps, type RootRef } from '../../internal/root-element.js';
import { seatsFrom, toneOf, type SeatProps, type WatcherProps } from '../../internal/seats.js';
import { playerNames } from '../../messages/names.js';
import { asSentences, capitalize, moveName, wordsOf } from '../../messages/words.js';
import { describeClosing, describeRound, type Verdict } from './describe-round.js';
import { readGame } from './read-game.js';
import { Slot } from './slot.js';
import { useBeat } from './use-beat.js';

/** The props of `RoundResult`. */
export interface RoundResultProps
  extends RootProps, PartProps, IconProps, SeatProps, WatcherProps, ComponentsProps {
  /** Who is playing. Needed without `game`. */
  players: MatchState['players'];
  /** The round to show. Left out: an invitation to play. */
  round?: Round | null;
  /** Where the verbs come from. Defaults to `classic`. */
  rules?: Rules;
  /** The score after this round, to announce with it. */
  score?: MatchState['score'];
  /** The winner of the match. With `score`, it takes the headline. */
  winner?: Seat | null;
  /** Why nothing more can be played. It takes the place of the round's explanation. */
  closed?: MatchState['closed'];
  /** While a pick is waiting, a face-down hand takes the round's place. */
  picked?: MatchState['picked'];
  /** Whether the viewer's pick in `picked` is still on its way. */
  sending?: boolean;
  /** Whether the device has reached the person who is still to pick. */
  handedOver?: boolean;
  /** Shows the round without announcing it, as suits one that was played earlier. */
  silent?: boolean;
  /** While a round is held back, the length of its countdown in milliseconds. */
  countdown?: number;
  /** A line of your own, under the result. */
  note?: ReactNode;
  /** Why the last pick or rematch was refused. That it failed is said in place of `note`. */
  error?: Error | null;
}

/** Both hands, who won and why. It also announces each round to screen readers. */
export const RoundResult = part(
  readGame,
  function RoundResult(
    {
      players,
      round,
      rules = classic,
      score,
      winner,
      closed,
      picked,
      sending,
      handedOver,
      silent,
      countdown,
      note,
      error,
      seat,
      readOnly,
      components,
      icons,
      messages,
      className,
      ...rest
    }: RoundResultProps,
    ref: RootRef,
  ) {
    const words = wordsOf(messages);
    // A watcher may look from one side, but is never called "you".
    const you = readOnly ? null : seat;
    const names = playerNames(words, players, seat, readOnly);
    const seats = seatsFrom(seat);
    const viewer = readOnly ? null : viewerOf(players, seat);
    const counts = words.countdown(rules.moves.map((move) => moveName(words, move)));
    const beat = useBeat(countdown, counts.length);

    // A pick from another screen leaves the last round up, since this one may still be reading it.
    const hasPicked = (each: Seat): boolean => !countdown && !closed && !!picked?.[each];
    const waiting = (readOnly ? [] : viewer ? [viewer] : seats).find(hasPicked);
    const elsewhere = !waiting && seats.find(hasPicked);
    const shown = waiting || countdown ? null : round;
    const nudge = elsewhere && words.picked(names[elsewhere]);
    const isSending = !!(sending && waiting && viewer);

    let verdict: Verdict = { headline: viewer ? words.pick : words.pickBy(names.player1) };
    if (readOnly) verdict = { headline: `${names[seats[0]]} ${words.versus} ${names[seats[1]]}` };
    if (isSending) {
      verdict = { headline: words.sending };
    } else if (waiting && viewer) {
      const headline = words.waitingFor(names[seats[1]]);
      const detail = players.player2.isComputer ? '' : words.staysHidden;
      verdict = { headline, detail, announcement: headline };
    } else if (waiting) {
      const headline = (handedOver ? words.pickBy : words.passTo)(names[otherSeat(waiting)]);
      const detail = words.hasPicked(names[waiting]);
      verdict = { headline, detail, announcement: asSentences([detail, headline]) };
    } else if (shown) {
      verdict = describeRound(words, names, shown, { rules, score, winner, seat: you });
    }
    if (closed)
      verdict = describeClosing(words, names, closed, { winner, seat: you }, shown && verdict);

    // A new key makes new nodes, so a round is animated and read out even if it equals the last.
    const moment = countdown ? beat : waiting || JSON.stringify([shown?.number, shown?.moves]);

    // The headline's colour goes with its words, which may be about the match and not the round.
    const outcome = closed || (shown && winner && score) ? { winner } : shown;
    const slot = (each: Seat): ReactNode => (
      <Slot
        words={words}
        seat={each}
        round={shown}
        state={hasPicked(each) ? 'hidden' : closed && winner === each ? 'win' : 'empty'}
        hasRock={rules.moves.includes('rock')}
        icons={icons}
        components={components}
      />
    );

    return (
      <div {...rest} ref={ref} className={rootClass('rps-result', className)}>
        <div
          key={moment}
          className="rps-hands"
          data-counting={!!countdown || undefined}
          aria-hidden
        >
          {slot(seats[0])}
          <span className="rps-versus">{words.versus}</span>
          {slot(seats[1])}
        </div>
        <div className="rps-verdict">
          {countdown ? (
            <div key={beat} className="rps-headline rps-countdown" aria-hidden>
              {counts.slice(0, beat + 1).map((word, index) => (
                <span key={index}>
                  {(index ? word : capitalize(words, word)) + (index < beat ? words.comma : '…')}
                </span>
              ))}
            </div>
          ) : (
            <div
              className={isSending ? 'rps-headline rps-sending' : 'rps-headline'}
              data-tone={outcome ? toneOf(outcome.winner ?? null, viewer) : undefined}
            >
              {verdict.headline}
            </div>
          )}
          <div className="rps-detail">{verdict.detail}</div>
          <div className="rps-detail rps-note">
            {error ? <span role="alert">{words.failed}</span> : note || nudge}
          </div>
        </div>
        <div role="status" className="rps-sr-only">
          {!(silent && outcome) && (
            <Announcement key={`${moment}${!closed}${isSending}`} text={verdict.announcement} />
          )}
          {nudge && <Announcement text={nudge} />}
        </div>
      </div>
    );
  },
);

/** Keeps its first text, so that a new name or language does not read an old round out again. */
function Announcement({ text }: { text: string | undefined }): ReactNode {
  const [first] = useState(text);
  return first && <span>{first}</span>;
}
