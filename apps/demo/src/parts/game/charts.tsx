import { otherSeat, type MatchState, type Seat } from '@roshambo/core';
import { LeadChart, MoveChart, OutcomeChart, StreakChart, type Messages } from '@roshambo/ui';
import { memo, type ReactNode } from 'react';

interface ChartsProps extends Pick<MatchState, 'players' | 'rules' | 'rounds'> {
  seat?: Seat | null;
  messages?: Messages;
}

const YOUR_MOVES: Messages = { movesBy: () => 'Your moves' };

/** Every chart, with the viewer's side first. */
export const Charts = memo(function Charts({ rules, ...game }: ChartsProps): ReactNode {
  const { seat, messages } = game;
  const first = seat ?? 'player1';
  return (
    <div className="card charts">
      <MoveChart {...game} rules={rules} seat={first} messages={seat ? YOUR_MOVES : messages} />
      <MoveChart {...game} rules={rules} seat={otherSeat(first)} />
      <OutcomeChart {...game} />
      <StreakChart {...game} />
      <LeadChart className="lead" {...game} />
    </div>
  );
});
