import { redisRooms } from '@roshambo/online/redis';
import { createGameServer } from '@roshambo/online/server';

const rooms = redisRooms('redis://127.0.0.1:6379', { prefix: 'game' });
export const game = createGameServer({ rooms });
