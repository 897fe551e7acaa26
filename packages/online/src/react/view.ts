import type { LiveGame } from '@roshambo/core';
import type { RoomState } from '../client/snapshots.js';
import type { LiveRoom } from './use-room.js';

/** A room as its screen shows it. During a countdown, `state` is from before the round. */
export interface View extends LiveRoom, Pick<LiveGame, 'phase'> {
  /** What to draw. `waiting` has a free seat, and `unplayed` closed before anyone took it. */
  screen: 'failed' | 'invited' | 'joining' | 'waiting' | 'unplayed' | 'board';
  /** Whether the viewer has a seat in a room that is not over. */
  isPlayer: boolean;
}

function screenOf({ status, invitation }: LiveRoom, { joined, closed }: RoomState): View['screen'] {
  if (invitation) return 'invited';
  if (status === 'joining' || status === 'failed') return status;
  if (joined) return 'board';
  return closed ? 'unplayed' : 'waiting';
}

export function viewOf(room: LiveRoom, game: LiveGame<string>): View {
  const { phase } = game;
  const { connected, error } = room.state;
  // `game` has every field of its source's state, and the countdown holds them all back.
  const state = { ...room.state, ...game, connected, error };
  const screen = screenOf(room, state);
  const isOpen = (screen === 'waiting' || screen === 'board') && !state.isOver;
  // The time to pick stops once both have picked.
  if (!isOpen || (phase === 'revealing' && state.clock?.of === 'pick')) state.clock = null;
  return { ...room, state, phase, screen, isPlayer: isOpen && !room.isWatching };
}
