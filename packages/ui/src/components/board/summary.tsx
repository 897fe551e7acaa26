import type { MatchState } from '@roshambo/core';
import type { ReactNode } from 'react';
import type { Players, SeatProps } from '../../internal/seats.js';
import type { GameMessages } from '../../messages/game-messages.js';
import { playerNames } from '../../messages/wording.js';
import { describeClosing } from '../round-result/describe-round.js';

interface SummaryProps extends SeatProps, Pick<MatchState, 'winner'> {
  words: GameMessages;
  players: Players;
  /** Why the match stopped, if it was not played out. */
  closed: MatchState['closed'];
}

/** A finished game in one line: who won, and why if it was cut short. */
export function Summary({ words, players, seat, winner, closed }: SummaryProps): ReactNode {
  const names = playerNames(words, players, seat);
  const who = winner && words.wonBy(names[winner]);
  const why = closed && describeClosing(words, names, closed, { winner, seat }).detail;
  return <div className="rps-detail">{[who, why].filter(Boolean).join(': ')}</div>;
}
