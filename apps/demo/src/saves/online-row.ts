import { otherSeat } from '@roshambo/core';
import { roomQuery } from '../online/game-server.js';
import { forgetRoom, type KeptRoom } from '../online/kept-rooms.js';
import { isFinished, type Reading, type Readings } from '../online/use-readings.js';
import { openGame } from '../shell/navigation.js';
import { deletion, shortTerms, type Removal, type Row } from './rows.js';

const UNREAD = {
  unreachable: 'No connection',
  expired: 'Expired',
  'no-seat': 'Seat lost',
  'no-server': 'No online play here',
};

/** Whose turn it is, or why it is nobody's. */
function tagOf(reading: Reading): string {
  if (typeof reading === 'string') return UNREAD[reading];
  const { seat, joined, closed, winner, picked, wantsRematch } = reading;
  if (!joined) return '';
  if (closed?.reason === 'left') return closed.by === seat ? 'You left' : 'They left';
  if (closed) return 'Over';
  if (wantsRematch[otherSeat(seat)]) return 'Wants a rematch';
  if (wantsRematch[seat]) return 'Rematch offered';
  if (winner) return winner === seat ? 'You won' : 'You lost';
  return picked[seat] ? 'Their turn' : 'Your turn';
}

function costOfLeaving({ friend }: KeptRoom, reading?: Reading): string {
  if (typeof reading !== 'object') return 'It will end, and you may lose the match.';
  if (!reading.joined) return 'Nobody will be able to join.';
  if (reading.winner) return 'There will be no rematch.';
  return reading.bestOf ? `${friend} will win the match.` : 'It will end, with no winner.';
}

function outcomeOfLeaving(reading: Reading): string {
  if (!isFinished(reading)) return 'The server did not answer. Try again to leave';
  return typeof reading === 'object' && reading.closed?.by === reading.seat
    ? 'Left'
    : 'Nothing to leave';
}

function titleOf({ friend, score, isOver }: KeptRoom, reading?: Reading): string {
  if (friend) return score ? `You ${score.join('–')} ${friend}` : `You and ${friend}`;
  if (isOver) return 'Invitation withdrawn';
  return typeof reading === 'object' ? 'Nobody has joined yet' : 'Your invitation';
}

/** An online game's row. Without a `reading` it has only what was last seen, and no turn. */
export function onlineRow(kept: KeptRoom, { readings, leave }: Readings): Row {
  const { room, playedAt } = kept;
  const reading = readings[room];
  const isDone = kept.isOver || (!!reading && isFinished(reading));
  const isGone = typeof reading === 'string' && isFinished(reading);
  const isStale = typeof reading === 'string' && !kept.isOver && !!kept.friend;
  const leaving: Removal = {
    verb: 'Leave',
    cost: costOfLeaving(kept, reading),
    doing: 'Leaving…',
    run: async () => outcomeOfLeaving(await leave(room)),
  };
  return {
    id: room,
    title: titleOf(kept, reading),
    tag: reading && tagOf(reading),
    detail: `Online · ${shortTerms(kept)}${isStale ? ' · as last seen' : ''}`,
    playedAt,
    open: isGone ? undefined : () => openGame(roomQuery(room)),
    removal: isDone ? deletion(() => forgetRoom(room)) : leaving,
  };
}
