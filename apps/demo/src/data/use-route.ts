import { useLayoutEffect } from 'react';
import { gameServer, roomQuery } from './game-server.js';
import { useKeptRooms, type RoomTerms } from './kept-rooms.js';
import { latestGame, newGame } from './choose-game.js';
import { useGame, type Game } from './games.js';
import { openingSetup, queryOf, type Setup } from './setup.js';
import { openGame, settle, useGameKey, useQuery } from './navigation.js';
import { getPreference, setPreference } from './use-preference.js';

export interface Route {
  /** The online game that is open, if one is. */
  room: string | null;
  /** The local setup that is open. In a room, the last one, with the room's length and rules. */
  setup: Setup;
  /** The local game that is open. */
  game?: Game;
}

/** Makes this the game that the bare address opens. */
export function rememberGame(game: { setup: Setup } | { room: string }): void {
  if ('setup' in game) setPreference('setup', queryOf(game.setup).slice(1));
  setPreference('room', 'room' in game ? game.room : '');
}

export function showGame({ setup, key }: Game): void {
  rememberGame({ setup });
  openGame(queryOf(setup), key);
}

/** The game that the address names, or else the one last played. `shown` is the room on screen. */
export function useRoute(shown?: RoomTerms): Route {
  const query = useQuery();
  const rooms = useKeptRooms();
  const last =
    !query && gameServer ? rooms.find((kept) => kept.room === getPreference('room')) : null;
  // A link often arrives with the end of a sentence stuck to it.
  const linked = new URLSearchParams(query).get('room')?.replace(/[^a-z\d]+$/i, '');
  const room = linked ?? (last && !last.isOver ? last.room : null);
  const local = openingSetup(query, getPreference('setup'));
  const terms = [shown, ...rooms].find((each) => each?.room === room);
  const setup = terms ? { ...local, bestOf: terms.bestOf, rules: terms.rules } : local;

  const key = useGameKey();
  const game = useGame(key);
  useLayoutEffect(() => {
    if (room !== null) {
      if (query !== roomQuery(room)) settle(roomQuery(room));
    } else if (!game) {
      // A key that leads nowhere is that of a game that has been deleted.
      settle(queryOf(setup), (key ? newGame(setup) : latestGame(setup)).key);
    }
  });
  return { room, setup, game };
}
