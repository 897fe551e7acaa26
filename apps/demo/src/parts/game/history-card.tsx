import { defaultName, otherSeat, type MatchState, type Seat } from '@roshambo/core';
import { History, type HistoryProps } from '@roshambo/ui';
import { memo, type ReactNode } from 'react';

type HistoryCardProps = HistoryProps & Pick<MatchState, 'matchesWon'>;

/** Every round, and how many matches each side has won, with the viewer's first. */
export const HistoryCard = memo(function HistoryCard({
  matchesWon,
  ...history
}: HistoryCardProps): ReactNode {
  const { players, seat, messages } = history;
  const first = seat ?? 'player1';
  const second = otherSeat(first);
  const nameOf = (side: Seat): string => {
    const { name, isComputer } = players[side];
    const isUnnamed = name === defaultName(side, isComputer);
    return side === seat ? 'You' : (isUnnamed && messages?.names?.[name as 'Player']) || name;
  };
  return (
    <div className="card history">
      {matchesWon[first] + matchesWon[second] > 0 && (
        <p className="matches-won hint">
          <span>Matches: </span>
          <bdi>{nameOf(first)}</bdi>
          <span>{` ${matchesWon[first]}, `}</span>
          <bdi>{nameOf(second)}</bdi>
          <span>{` ${matchesWon[second]}`}</span>
        </p>
      )}
      <History {...history} />
    </div>
  );
});
