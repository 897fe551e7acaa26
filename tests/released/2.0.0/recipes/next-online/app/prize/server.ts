// app/prize/server.ts
import { createGameServer } from '@roshambo/online/server';
import { sqliteRooms } from '@roshambo/online/sqlite';
import { outcomeOf, saveOutcome, userIdOf } from '../shop';

export const server = createGameServer<{ user: string }>({
  rooms: sqliteRooms('prizes.db'),
  identify: (request) => userIdOf(request.headers),
  canCreate: () => false,
  onResult: ({ meta, state }) => settle(meta.user, state.winner),
});

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, server.close);

const settle = (user: string, winner: string | null) =>
  saveOutcome(user, { coupon: winner === 'player1' ? crypto.randomUUID() : null });

export async function prizeOf(user: string) {
  const outcome = await outcomeOf(user);
  if (outcome) return { outcome };
  const room = await server.createRoom({
    id: `prize:${user}`,
    players: [user],
    meta: { user },
    opponent: 'random',
    bestOf: 3,
    rematch: false,
    closesAt: Date.now() + 86_400_000,
  });
  // The match may have ended a moment ago, with onResult still on its way.
  const { winner, closed } = await server.getState(room);
  if (!winner && !closed) return { room };
  await settle(user, winner);
  return { outcome: await outcomeOf(user) };
}
