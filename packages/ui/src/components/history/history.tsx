'use client';

import type { MatchState, Round } from '@roshambo/core';
import { viewerOf } from '@roshambo/core/internal';
import { useMemo, useState } from 'react';
import { Button } from '../../internal/button.js';
import { roundButtons } from '../../internal/round-buttons.js';
import type { ComponentsProps } from '../../internal/components.js';
import type { IconProps } from '../../internal/hand/hand.js';
import { playerNames, resultFor } from '../../messages/names.js';
import { wordsOf } from '../../messages/words.js';
import { part, type PartProps } from '../../internal/part.js';
import { rootClass, type RootProps, type RootRef } from '../../internal/root-element.js';
import { seatsFrom, toneOf, type SeatProps, type WatcherProps } from '../../internal/seats.js';
import { matchesIn } from './matches-in.js';
import { RoundRow } from './round-row.js';

/** The props of `History`. */
export interface HistoryProps
  extends RootProps, PartProps, IconProps, SeatProps, WatcherProps, ComponentsProps {
  /** Who is playing. Needed without `game`. */
  players: MatchState['players'];
  /** The rounds, oldest first. Those of several matches are set apart. Needed without `game`. */
  rounds: readonly Round[];
  /**
   * The wins that take each of these matches. A match that stopped short of them is marked as
   * unfinished. Leave it out if the matches differ in length.
   */
  winsNeeded?: number | null;
  /** Whether the last of these matches has stopped too: a rematch has begun, or the game is closed. */
  stopped?: boolean;
}

const PAGE_SIZE = 10;

/** The rounds played, newest first, ten to a page. */
export const History = part(
  ({ players, rounds, winsNeeded, closed, seat }, given) => ({
    players,
    rounds,
    // Earlier matches may have had another length.
    winsNeeded: given.rounds ? null : winsNeeded,
    stopped: !!closed,
    seat,
  }),
  function History(
    {
      players,
      rounds,
      winsNeeded,
      stopped,
      seat,
      readOnly,
      components,
      icons,
      messages,
      className,
      ...rest
    }: HistoryProps,
    ref: RootRef,
  ) {
    const words = useMemo(() => wordsOf(messages), [messages]);
    const names = playerNames(words, players, null, readOnly);
    const total = rounds.length;
    const [view, setView] = useState({ page: 0, total });
    // A new round, or a new match, brings back the newest page.
    if (view.page && view.total !== total) setView({ page: 0, total });
    const { page } = view;
    // The page shows the rounds up to this one.
    const end = total - page * PAGE_SIZE;
    const rows = rounds.slice(Math.max(0, end - PAGE_SIZE), end).reverse();
    const [first, second] = seatsFrom(seat);
    const viewer = readOnly ? null : viewerOf(players, seat);
    const matches = matchesIn(rounds);

    /** The heading of a match, above its newest round on the page. `place` counts all rounds, from 1. */
    function headingAbove(place: number): string | undefined {
      const match = matches.find((each) => each.end >= place);
      if (!match || (place !== match.end && place !== end)) return;
      const { number, score } = match;
      const hasStopped = stopped || number < matches.length;
      const isUnfinished =
        hasStopped && !!winsNeeded && Math.max(score.player1, score.player2) < winsNeeded;
      const title = matches.length > 1 && words.matchTitle(number, score[first], score[second]);
      return [title, isUnfinished && words.unfinished].filter(Boolean).join(' · ') || undefined;
    }

    return (
      <div {...rest} ref={ref} className={rootClass('rps-history', className)}>
        <div className="rps-history-bar" {...roundButtons}>
          <span className="rps-title" aria-hidden>
            {words.history}
          </span>
          {total > PAGE_SIZE && (
            <>
              <Button
                as={components?.Button}
                className="rps-pager"
                data-action="newer"
                aria-disabled={!page}
                onClick={() => setView({ page: page - 1, total })}
              >
                {words.newer}
              </Button>
              <Button
                as={components?.Button}
                className="rps-pager"
                data-action="older"
                aria-disabled={end <= PAGE_SIZE}
                onClick={() => setView({ page: page + 1, total })}
              >
                {words.older}
              </Button>
            </>
          )}
        </div>
        {!total && <div className="rps-empty">{words.noRounds}</div>}
        {/* A new key makes a new list, so each page starts scrolled to its top. The role is for Safari,
          which does not announce a list that has no bullets or numbers. */}
        <ol
          key={page}
          role="list"
          className="rps-rounds"
          aria-label={words.history}
          tabIndex={total ? 0 : undefined}
        >
          {rows.map((round, index) => (
            <RoundRow
              key={end - index}
              number={round.number}
              firstMove={round.moves[first]}
              secondMove={round.moves[second]}
              heading={headingAbove(end - index)}
              result={resultFor(words, names, round.winner, viewer)}
              tone={toneOf(round.winner, viewer)}
              icons={icons}
              words={words}
            />
          ))}
        </ol>
      </div>
    );
  },
);
