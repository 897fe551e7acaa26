import { otherSeat } from '@roshambo/core';
import { roomQuery } from '../../data/game-server.js';
import { forgetRoom, type KeptRoom } from '../../data/kept-rooms.js';
import { isFinished, type RoomStatus, type RoomStatuses } from '../../data/use-room-statuses.js';
import { callOf } from '../../data/news.js';
import { openGame } from '../../data/navigation.js';
import { deletion, shortTerms, type Removal, type Row } from './rows.js';

const UNREAD = {
  unreachable: 'No connection',
  expired: 'Expired',
  'no-seat': 'Seat lost',
  'no-server': 'No online play here',
};

/** Whose turn it is, or why it is nobody's. */
function tagOf(status: RoomStatus): string {
  if (typeof status === 'string') return UNREAD[status];
  const { seat, joined, closed, winner, picked, wantsRematch } = status;
  if (!joined) return '';
  const result = winner && (winner === seat ? 'You won' : 'You lost');
  if (closed?.reason === 'left') {
    return [result, closed.by === seat ? 'You left' : 'They left'].filter(Boolean).join(' · ');
  }
  if (closed) return result || 'Over';
  if (wantsRematch[otherSeat(seat)]) return 'Wants a rematch';
  if (wantsRematch[seat]) return 'Rematch offered';
  if (result) return result;
  if (picked[otherSeat(seat)]) return 'Waiting for you';
  return picked[seat] ? 'Their turn' : 'Your turn';
}

function outcomeOfLeaving(status: RoomStatus): string {
  if (!isFinished(status)) return 'The server did not answer. Try again to leave';
  return typeof status === 'object' && status.closed?.by === status.seat
    ? 'Left'
    : 'Nothing to leave';
}

function titleOf({ friend, score, isOver }: KeptRoom, status?: RoomStatus): string {
  if (friend) return score ? `You ${score.join('–')} ${friend}` : `You and ${friend}`;
  if (isOver) return 'Invitation withdrawn';
  return typeof status === 'object' ? 'Nobody has joined yet' : 'Your invitation';
}

/** An online game's row. Without a `status` it has only what was last seen, and no turn. */
export function onlineRow(kept: KeptRoom, { statuses, leave }: RoomStatuses): Row {
  const { room, playedAt } = kept;
  const status = statuses[room];
  const isDone = kept.isOver || (!!status && isFinished(status));
  const isGone = typeof status === 'string' && isFinished(status);
  const isStale = typeof status === 'string' && !kept.isOver && !!kept.friend;
  const leaving: Removal = {
    verb: 'Leave',
    cost: 'It will end, and you lose any match that is under way.',
    doing: 'Leaving…',
    run: async () => outcomeOfLeaving(await leave(room)),
  };
  return {
    key: room,
    title: titleOf(kept, status),
    tag: status && tagOf(status),
    isAwaited: typeof status === 'object' && !!callOf(status, status.seat),
    detail: `Online · ${shortTerms(kept)}${isStale ? ' · as last seen' : ''}`,
    playedAt,
    open: isGone ? undefined : () => openGame(roomQuery(room)),
    removal: isDone ? deletion(() => forgetRoom(room)) : leaving,
  };
}
