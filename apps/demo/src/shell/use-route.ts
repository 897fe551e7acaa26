import { useEffect } from 'react';
import { roomQuery } from '../online/game-server.js';
import { openingSetup, queryOf, type Setup } from '../setup/setup.js';
import { settleQuery, useQuery } from './navigation.js';
import { getPreference, setPreference } from './use-preference.js';

export interface Route {
  /** The online game that is open, if one is. */
  room: string | null;
  /** The local game that is open, or else the last one. */
  setup: Setup;
}

/** The game that the address names. */
export function useRoute(): Route {
  const query = useQuery();
  const room = new URLSearchParams(query).get('room');
  const setup = openingSetup(query, getPreference('setup'));
  useEffect(() => {
    const fullQuery = room === null ? queryOf(setup) : roomQuery(room);
    if (query !== fullQuery) settleQuery(fullQuery);
    if (room === null) setPreference('setup', fullQuery.slice(1));
  }, [query, room, setup]);
  return { room, setup };
}
