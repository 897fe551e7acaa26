import { redisRooms } from '@roshambo/online/redis';
import { createGameServer } from '@roshambo/online/server';

export const game = createGameServer({
  rooms: redisRooms('redis://127.0.0.1:6379', { prefix: 'roshambo' }),
});
