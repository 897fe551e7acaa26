import { classic, defineRules, randomStrategy } from '@roshambo/core/vanilla';
import { createGameServer } from '@roshambo/online/server';
import { sqliteRooms } from '@roshambo/online/sqlite';

export const server = createGameServer({
  rooms: sqliteRooms('games.db'),
  rules: {
    classic,
    elements: defineRules({
      fire: { wood: 'burns' },
      water: { fire: 'puts out' },
      wood: { water: 'soaks up' },
    }),
  },
  strategies: [randomStrategy],
});
