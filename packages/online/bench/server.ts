import { benchDue } from './due.js';
import { benchBacklog, benchLongMatch } from './long-rooms.js';
import { benchOldRooms, benchOpenRooms } from './rooms.js';
import { benchAgainstPeer, benchRedis } from './whole-games.js';

export async function benchServer(): Promise<void> {
  await benchAgainstPeer('sqlite');
  await benchAgainstPeer('postgres');
  await benchRedis();
  await benchOldRooms();
  await benchLongMatch();
  await benchBacklog();
  await benchOpenRooms();
  await benchDue();
}
