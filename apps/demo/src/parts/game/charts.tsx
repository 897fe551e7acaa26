import { otherSeat, type MatchState, type Seat } from '@roshambo/core';
import { LeadChart, MoveChart, OutcomeChart, StreakChart, type Messages } from '@roshambo/ui';
import type { ReactNode } from 'react';

export interface ChartsProps extends Pick<MatchState, 'players' | 'rules' | 'rounds'> {
  seat?: Seat | null;
  messages?: Messages;
}

const YOUR_MOVES: Messages = { movesBy: () => 'Your moves' };

/** Every chart, with the viewer's side first. */
export function Charts({ rules, ...game }: ChartsProps): ReactNode {
  const { seat, messages } = game;
  const first = seat ?? 'player1';
  return (
    <>
      <LeadChart className="lead" {...game} />
      <OutcomeChart {...game} />
      <StreakChart {...game} />
      <MoveChart {...game} rules={rules} seat={first} messages={seat ? YOUR_MOVES : messages} />
      <MoveChart {...game} rules={rules} seat={otherSeat(first)} />
    </>
  );
}
