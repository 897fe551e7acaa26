import { defaultName, otherSeat, type MatchState, type Seat } from '@roshambo/core';
import type { Messages } from '@roshambo/ui';
import type { ReactNode } from 'react';

interface MatchesWonProps extends Pick<MatchState, 'players' | 'matchesWon'> {
  seat?: Seat | null;
  messages?: Messages;
}

/** How many matches each side has won, with the viewer's first. */
export function MatchesWon({ players, matchesWon, seat, messages }: MatchesWonProps): ReactNode {
  const first = seat ?? 'player1';
  const second = otherSeat(first);
  const nameOf = (side: Seat): string => {
    const { name, isComputer } = players[side];
    const isUnnamed = name === defaultName(side, isComputer);
    return side === seat ? 'You' : (isUnnamed && messages?.names?.[name as 'Player']) || name;
  };
  return (
    <p className="matches-won">
      <span>Matches won: </span>
      <bdi>{nameOf(first)}</bdi>
      <span>{` ${matchesWon[first]}, `}</span>
      <bdi>{nameOf(second)}</bdi>
      <span>{` ${matchesWon[second]}`}</span>
    </p>
  );
}
