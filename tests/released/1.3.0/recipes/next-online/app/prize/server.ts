// app/prize/server.ts
import { createGameServer } from '@roshambo/online/server';
import { sqliteRooms } from '@roshambo/online/sqlite';
import { saveOutcome, userIdOf } from '../shop';

export const server = createGameServer<{ user: string }>({
  rooms: sqliteRooms('prizes.db'),
  identify: (request) => userIdOf(request.headers),
  canCreate: () => false,
  onResult: ({ meta, state }) =>
    saveOutcome(meta.user, { coupon: state.winner === 'player1' ? crypto.randomUUID() : null }),
});

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, server.close);

export const roomOf = (user: string) =>
  server.createRoom({
    id: `prize:${user}`,
    players: [user],
    meta: { user },
    opponent: 'random',
    bestOf: 3,
    rematch: false,
  });
