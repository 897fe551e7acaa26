import type { GameSource, Seat } from '@roshambo/core/vanilla';
import type { Action } from '../protocol.js';
import type { Follower } from './follower.js';
import type { RoomState } from './snapshots.js';

/** A hold on a room. A watcher's takes no pick and no rematch. */
export interface WatchedRoom extends GameSource<string> {
  /** The game, and how the room and the connection stand. */
  getState(): RoomState;
  /** Stops listening. A player keeps their seat. */
  close(): void;
}

/** One player's hold on a room. Each promise is resolved once the state shows the change. */
export interface RoomSource extends WatchedRoom {
  /** The player's seat. */
  readonly seat: Seat;
  /** Picks a move for the present round. */
  pick(seat: Seat, move: string): Promise<void>;
  /** Asks for a rematch, which starts once both players have. The length stays. */
  rematch(): Promise<void>;
  /** Changes the player's name. */
  rename(name: string): Promise<void>;
  /** Closes the room for good: resigns, withdraws an invitation or declines a rematch. */
  leave(): Promise<void>;
}

/** A followed room, as a source for the hook. */
export function sourceOf(
  { snapshots, stop }: Follower,
  deliver: (action: Action) => Promise<void>,
): RoomSource {
  return {
    getState: () => snapshots.get().state,
    subscribe: snapshots.subscribe,
    get seat() {
      return snapshots.get().seat ?? 'player1';
    },
    get resumed() {
      return snapshots.get().resumed;
    },
    pick: (seat, move) => deliver({ action: 'pick', seat, move, ...snapshots.get().moment }),
    rematch: () => deliver({ action: 'rematch', ...snapshots.get().moment }),
    rename: (name) => deliver({ action: 'join', name }),
    leave: () => deliver({ action: 'leave' }),
    close: stop,
  };
}
