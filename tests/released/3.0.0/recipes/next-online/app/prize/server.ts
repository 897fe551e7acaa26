// app/prize/server.ts
import { createGameServer } from '@roshambo/online/server';
import { sqliteRooms } from '@roshambo/online/sqlite';
import { userIdOf } from '../shop';

export const server = createGameServer({
  rooms: sqliteRooms('prizes.db'),
  // A user's room is the record of their one try.
  limits: { idleDays: Infinity },
  identify: (request) => userIdOf(request.headers),
  canCreate: () => false,
});

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, server.close);

export const roomOf = (user: string) => `prize:${user}`;
