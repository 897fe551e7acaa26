'use client';

import { classic, type Rules, type Seat } from '@roshambo/core';
import { Bars } from './bars.js';
import { Chart, readGame, type ChartProps } from './chart.js';
import { chartMessages } from '../messages/chart-messages.js';
import { playerNames } from '../messages/names.js';
import { moveLabel, wordsOf } from '../messages/words.js';
import { part } from '../internal/part.js';
import type { RootRef } from '../internal/root-element.js';

/** The props of `MoveChart`. */
export interface MoveChartProps extends ChartProps {
  /** The moves to list. Defaults to `classic`. */
  rules?: Rules;
  /** Whose moves to count. Defaults to `player1`. */
  seat?: Seat | null;
}

/** How often one player has played each move. */
export const MoveChart = part(
  (game) => ({ ...readGame(game), rules: game.rules }),
  function MoveChart(
    { players, rounds, rules = classic, seat: given, messages, ...rest }: MoveChartProps,
    ref: RootRef,
  ) {
    const words = wordsOf(messages, chartMessages);
    const seat = given ?? 'player1';
    const counts = new Map(rules.moves.map((move) => [move, 0]));
    for (const { moves } of rounds) counts.set(moves[seat], (counts.get(moves[seat]) ?? 0) + 1);
    const bars = [...counts].map(([move, count]) => ({
      move,
      label: moveLabel(words, move),
      value: words.number(count),
      share: count / (rounds.length || 1),
    }));
    return (
      <Chart {...rest} ref={ref} heading={words.movesBy(playerNames(words, players)[seat])}>
        <Bars bars={bars} />
      </Chart>
    );
  },
);
