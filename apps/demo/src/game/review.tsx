import { defaultName, otherSeat, type MatchState, type Seat } from '@roshambo/core';
import { History, LeadChart, MoveChart, OutcomeChart } from '@roshambo/ui';
import { RulesList, StreakChart, type Messages } from '@roshambo/ui';
import { memo, useDeferredValue, type ReactNode } from 'react';

interface ReviewProps extends Pick<MatchState, 'players' | 'rules' | 'rounds' | 'matchesWon'> {
  seat?: Seat | null;
  messages?: Messages;
}

/** Fewer rounds than this make no picture. */
const ROUNDS_FOR_CHARTS = 3;
const YOUR_MOVES: Messages = { movesBy: () => 'Your moves' };

const Panels = memo(function Panels({ matchesWon, rules, ...game }: ReviewProps): ReactNode {
  const { players, rounds, seat, messages } = game;
  if (!rounds.length) {
    return (
      <section className="card primer">
        <h2 className="label">What beats what</h2>
        <RulesList rules={rules} />
      </section>
    );
  }

  const first = seat ?? 'player1';
  const second = otherSeat(first);
  const nameOf = (side: Seat): string => {
    const { name, isComputer } = players[side];
    const isUnnamed = name === defaultName(side, isComputer);
    return side === seat ? 'You' : (isUnnamed && messages?.names?.[name as 'Player']) || name;
  };
  return (
    <>
      <History className="card history" {...game} />
      {rounds.length >= ROUNDS_FOR_CHARTS && (
        <section className="card totals">
          <h2>All rounds so far</h2>
          {matchesWon[first] + matchesWon[second] > 0 && (
            <p className="hint">
              <span>Matches won: </span>
              <bdi>{nameOf(first)}</bdi>
              <span>{` ${matchesWon[first]}, `}</span>
              <bdi>{nameOf(second)}</bdi>
              <span>{` ${matchesWon[second]}`}</span>
            </p>
          )}
          <LeadChart className="lead" {...game} />
          <OutcomeChart {...game} />
          <StreakChart {...game} />
          <MoveChart {...game} rules={rules} seat={first} messages={seat ? YOUR_MOVES : messages} />
          <MoveChart {...game} rules={rules} seat={second} />
        </section>
      )}
    </>
  );
});

/** All that looks back on the play. Each panel appears once it has something to say. */
export const Review = memo(function Review(props: ReviewProps): ReactNode {
  // The board answers a tap first.
  return <Panels {...useDeferredValue(props)} />;
});
