'use client';

import type { MatchState } from '@roshambo/core';
import { playerNames, wording } from '../../messages/wording.js';
import { rootClass, withRef, type RootProps, type RootRef } from '../../internal/root-element.js';
import { seatsFrom, type SeatProps } from '../../internal/seats.js';

/** The props of `Scoreboard`. */
export interface ScoreboardProps extends RootProps, SeatProps {
  /** Who is playing. */
  players: MatchState['players'];
  /** Rounds won by each. */
  score: MatchState['score'];
  /** The wins that take the match, drawn as dots. Left out or null: no end. */
  winsNeeded?: number | null;
}

/** More dots than this would not fit beside the score. */
const MAX_PIPS = 5;

/** Both names, the score, and how near each player is to winning. */
export const Scoreboard = withRef(function Scoreboard(
  { players, score, winsNeeded, seat, messages, className, ...rest }: ScoreboardProps,
  ref: RootRef,
) {
  const words = wording(messages);
  const names = playerNames(words, players, seat);
  const seats = seatsFrom(seat);
  const [first, second] = seats;
  const goal = winsNeeded ? words.firstTo(winsNeeded) : '';
  return (
    <div {...rest} ref={ref} className={rootClass('rps-scoreboard', className)}>
      <span className="rps-sr-only">
        {`${words.score(names[first], score[first], names[second], score[second])} ${goal}`}
      </span>
      {seats.map((side) => (
        <div key={side} className="rps-player" data-seat={side} aria-hidden>
          <bdi className="rps-name">{names[side]}</bdi>
          <span className="rps-pips">
            {winsNeeded && winsNeeded <= MAX_PIPS
              ? Array.from({ length: winsNeeded }, (_, index) => (
                  <span
                    key={index}
                    className="rps-pip"
                    data-won={index < score[side] || undefined}
                  />
                ))
              : goal}
          </span>
        </div>
      ))}
      <div className="rps-score" aria-hidden>
        <span>{words.number(score[first])}</span>
        <span className="rps-dash">–</span>
        <span>{words.number(score[second])}</span>
      </div>
    </div>
  );
});
