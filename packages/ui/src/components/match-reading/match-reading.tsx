'use client';

import { classic, type Round, type Rules } from '@roshambo/core';
import { expectedMove, readPlayer } from '@roshambo/core/internal';
import { useMemo, type ReactNode } from 'react';
import { Chart } from '../../charts/chart.js';
import { Button } from '../../internal/button.js';
import { roundButtons } from '../../internal/round-buttons.js';
import type { ComponentsProps } from '../../internal/components.js';
import { Hand, type IconProps } from '../../internal/hand/hand.js';
import { part, type PartProps } from '../../internal/part.js';
import { rootClass, type RootProps, type RootRef } from '../../internal/root-element.js';
import { readingMessages } from '../../messages/reading-messages.js';
import { asSentences, moveLabel, moveName, wordsOf } from '../../messages/words.js';
import { describeTell } from './describe-tell.js';

/** The props of `MatchReading`. */
export interface MatchReadingProps
  extends Omit<RootProps, 'onSelect'>, PartProps, IconProps, ComponentsProps {
  /** The rounds of one match against the learning opponent, oldest first: the game's `rounds`. Needed without `game`. */
  rounds: readonly Round[];
  /** The game's `allRounds`, whose last 30 everything here is about. Defaults to `rounds`. */
  allRounds?: readonly Round[];
  /** The game's rules. Defaults to `classic`. */
  rules?: Rules;
  /** The round to outline. Defaults to the latest. */
  selected?: Round;
  /** Called with the round that was chosen. Left out: the rounds are not buttons. */
  onSelect?: (round: Round) => void;
  /** Only says the person's tell, or else the count, in one line that fits a `Board`'s `note`. */
  compact?: boolean;
  /** `false` leaves the tell out, for a page on which a `compact` one says it. Defaults to `true`. */
  tell?: boolean;
}

/** How the learning opponent has read the last 30 rounds: how often it was right, and the person's tell. */
export const MatchReading = part(
  ({ rounds, allRounds, rules }) => ({ rounds, allRounds, rules }),
  function MatchReading(
    {
      rounds,
      allRounds = rounds,
      rules = classic,
      selected = allRounds.at(-1),
      onSelect,
      compact,
      tell = true,
      components,
      icons,
      messages,
      ...rest
    }: MatchReadingProps,
    ref: RootRef,
  ) {
    const words = wordsOf(messages, readingMessages);
    const reading = useMemo(() => readPlayer(rules, allRounds), [rules, allRounds]);
    const { length } = reading.rounds;

    const count = length ? words.rightCalls(reading.right, reading.calls) : '';
    let clause = reading.tell && describeTell(words, rules, reading.tell);
    if (clause && length !== rounds.length) clause = words.lately(clause, length);
    const line = clause && (
      <>
        <b>{words.yourTell}</b>
        <span>{` ${asSentences([clause, reading.hasCaughtOn ? words.caughtOn : words.missedTell])}`}</span>
      </>
    );
    if (compact) {
      return (
        <span {...rest} ref={ref} className={rootClass('rps-line', rest.className)}>
          {line || <b>{count}</b>}
        </span>
      );
    }

    function column(round: Round, index: number): ReactNode {
      const played = round.moves.player1;
      const expected = expectedMove(round);
      const sentence = words.readRound(
        round.number,
        moveName(words, played),
        expected && moveName(words, expected),
      );
      const cells = (
        <>
          <span aria-hidden>{words.number(round.number)}</span>
          {expected ? (
            <Hand move={expected} label={moveLabel(words, expected)} icons={icons} />
          ) : (
            <span aria-hidden>{words.guessed}</span>
          )}
          <Hand move={played} label={moveLabel(words, played)} icons={icons} />
          <b aria-hidden>{expected === played ? '✓' : ''}</b>
        </>
      );
      const props = { className: 'rps-read', 'aria-current': round === selected };
      return onSelect ? (
        <Button
          key={allRounds.length - length + index}
          as={components?.Button}
          data-action="select-round"
          {...props}
          onClick={() => onSelect(round)}
        >
          {/* A host's button takes no class, so the column is laid out inside it. */}
          {components?.Button ? <span className="rps-read">{cells}</span> : cells}
          <span className="rps-sr-only">{sentence}</span>
        </Button>
      ) : (
        <div key={allRounds.length - length + index} {...props} role="img" aria-label={sentence}>
          {cells}
        </div>
      );
    }

    return (
      <Chart {...rest} ref={ref} heading={words.reading}>
        {length ? (
          <>
            <b className="rps-read-count">{count}</b>
            {tell && line && <div>{line}</div>}
            <div className="rps-strip" {...roundButtons}>
              <div className="rps-read" aria-hidden>
                <span>{words.roundRow}</span>
                <span>{words.expectedRow}</span>
                <span>{words.you}</span>
              </div>
              <div className="rps-strip-room">
                <div role="group" aria-label={words.reading}>
                  <div>{reading.rounds.map(column)}</div>
                </div>
              </div>
            </div>
          </>
        ) : (
          <div className="rps-empty">{words.noRounds}</div>
        )}
      </Chart>
    );
  },
);
