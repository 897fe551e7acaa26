import type { ReactNode } from 'react';
import { roomQuery } from '../data/game-server.js';
import { useKeptRooms } from '../data/kept-rooms.js';
import { openGame } from '../data/navigation.js';
import { callOf } from '../data/news.js';
import { useRoomStatuses } from '../data/use-room-statuses.js';

/** The way to a game in which a friend is waiting, other than the `room` on screen. */
export function YourTurn({ room }: { room: string | null }): ReactNode {
  const rooms = useKeptRooms().filter((kept) => !kept.isOver && kept.room !== room);
  const { statuses } = useRoomStatuses(rooms);
  const [first] = rooms.flatMap((kept) => {
    const status = statuses[kept.room];
    const call = typeof status === 'object' && callOf(status, status.seat);
    return call ? { call, query: roomQuery(kept.room) } : [];
  });
  return (
    <div className="your-turn" aria-live="polite">
      {first && (
        <button className="button primary" onClick={() => openGame(first.query)}>
          <span className="call">{first.call}</span>
          <span className="brief">Your turn</span>
        </button>
      )}
    </div>
  );
}
