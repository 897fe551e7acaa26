import type { ReactNode } from 'react';
import type { ShownGame } from '../../internal/part.js';
import type { WatcherProps } from '../../internal/seats.js';
import type { GameMessages } from '../../messages/game-messages.js';
import { playerNames } from '../../messages/names.js';
import { describeClosing } from '../round-result/describe-round.js';
import { isCutShort } from '../round-result/read-game.js';

interface SummaryProps extends WatcherProps {
  game: ShownGame;
  words: GameMessages;
}

/** A finished game in one line: who won, and why if it was cut short. */
export function Summary({ game, words, readOnly }: SummaryProps): ReactNode {
  const { players, winner, closed } = game;
  const seat = readOnly ? null : game.seat;
  const names = playerNames(words, players, seat, readOnly);
  const who = winner && words.wonBy(names[winner]);
  const why =
    closed && isCutShort(game) && describeClosing(words, names, closed, { winner, seat }).detail;
  return <div className="rps-detail">{[who, why].filter(Boolean).join(': ')}</div>;
}
