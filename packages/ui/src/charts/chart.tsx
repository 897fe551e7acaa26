import type { MatchState, Round } from '@roshambo/core';
import { forwardRef, type ComponentPropsWithoutRef } from 'react';
import type { PartProps, ShownGame } from '../internal/part.js';
import { rootClass, type RootProps, type RootRef } from '../internal/root-element.js';
import type { SeatProps } from '../internal/seats.js';

/** The props that every chart takes. */
export interface ChartProps extends RootProps, PartProps, SeatProps {
  /** Who is playing. Needed without `game`. */
  players: MatchState['players'];
  /** The rounds to picture, oldest first: the game's `rounds` or its `allRounds`. Needed without `game`. */
  rounds: readonly Round[];
}

/** What a chart shows of a game: its present match. */
export const readGame = ({ players, rounds, seat }: ShownGame): ChartProps => ({
  players,
  rounds,
  seat,
});

/** A chart's root and title. */
export const Chart = forwardRef(function Chart(
  { heading, className, children, ...rest }: ComponentPropsWithoutRef<'div'> & { heading: string },
  ref: RootRef,
) {
  return (
    <div {...rest} ref={ref} className={rootClass('rps-chart', className)}>
      {heading && <div className="rps-title">{heading}</div>}
      {children}
    </div>
  );
});
