import type { GameSource, Seat } from '@roshambo/core/vanilla';
import type { Moment } from '../protocol.js';
import type { Delivery } from './deliver.js';
import type { Follower } from './follower.js';
import type { RoomState } from './known-room.js';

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
  follower: Follower,
  deliver: (delivery: Delivery) => Promise<void>,
): RoomSource {
  const { known } = follower;
  const isPast = ({ match, round }: Moment): boolean =>
    match !== known.moment.match || round !== known.moment.round;
  const ownSeat = (): Seat => known.seat ?? 'player1';
  let renaming: Promise<unknown> = Promise.resolve();

  return {
    getState: known.getState,
    subscribe: known.subscribe,
    get seat() {
      return ownSeat();
    },
    get resumed() {
      return known.resumed;
    },
    pick(seat, move) {
      const { moment } = known;
      const isShown = (): boolean => isPast(moment) || known.getState().ownPick === move;
      return deliver({ action: { action: 'pick', seat, move, ...moment }, isShown });
    },
    rematch() {
      const { moment } = known;
      const isShown = (): boolean => isPast(moment) || known.getState().wantsRematch[ownSeat()];
      return deliver({ action: { action: 'rematch', ...moment }, isShown });
    },
    rename(name) {
      // One at a time, so that the last name given is the one kept.
      const renamed = renaming.then(() => deliver({ action: { action: 'join', name } }));
      renaming = renamed.catch(() => {});
      return renamed;
    },
    leave: () => deliver({ action: { action: 'leave' } }),
    close: () => follower.stop(),
  };
}
