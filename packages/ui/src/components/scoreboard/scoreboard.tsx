'use client';

import type { MatchState } from '@roshambo/core';
import { playerNames } from '../../messages/names.js';
import { wordsOf } from '../../messages/words.js';
import type { ComponentsProps } from '../../internal/components.js';
import { part, type PartProps } from '../../internal/part.js';
import { rootClass, type RootProps, type RootRef } from '../../internal/root-element.js';
import { seatsFrom, type SeatProps, type WatcherProps } from '../../internal/seats.js';

/** The props of `Scoreboard`. */
export interface ScoreboardProps
  extends RootProps, PartProps, SeatProps, WatcherProps, ComponentsProps {
  /** Who is playing. Needed without `game`. */
  players: MatchState['players'];
  /** Rounds won by each. Needed without `game`. */
  score: MatchState['score'];
  /** The wins that take the match, drawn as dots. Left out or null: no end. */
  winsNeeded?: number | null;
}

/** More dots than this would not fit beside the score. */
const MAX_PIPS = 5;

/** Both names, the score, and how near each player is to winning. */
export const Scoreboard = part(
  ({ players, score, winsNeeded, seat }) => ({ players, score, winsNeeded, seat }),
  function Scoreboard(
    {
      players,
      score,
      winsNeeded,
      seat,
      readOnly,
      components,
      messages,
      className,
      ...rest
    }: ScoreboardProps,
    ref: RootRef,
    game,
  ) {
    const words = wordsOf(messages);
    const names = playerNames(words, players, seat, readOnly);
    const seats = seatsFrom(seat);
    const [first, second] = seats;
    const goal = winsNeeded ? words.firstTo(winsNeeded) : '';
    const sentence = (
      <span className="rps-sr-only">
        {`${words.score(names[first], score[first], names[second], score[second])} ${goal}`}
      </span>
    );
    if (game && components?.Scoreboard) {
      return (
        <div {...rest} ref={ref} className={rootClass('rps-own-scoreboard', className)}>
          {sentence}
          <components.Scoreboard game={game} />
        </div>
      );
    }
    return (
      <div {...rest} ref={ref} className={rootClass('rps-scoreboard', className)}>
        {sentence}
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
  },
);
