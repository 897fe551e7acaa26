import type { ServerOptions } from '../client/request.js';
import { createGameServer, type GameServer, type GameServerOptions } from '../server/index.js';
import type { RoomStore, StoredRoom } from '../stores/store.js';

/** Rooms that last as long as the page or the test. To restore a backup, put it into `rooms`. */
export function memoryRooms(rooms = new Map<string, StoredRoom>()): RoomStore {
  return {
    read: async (id) => rooms.get(id) ?? null,
    async write(id, room) {
      const isNext = room.version === (rooms.get(id)?.version ?? 0) + 1;
      if (isNext) rooms.set(id, room);
      return isNext;
    },
    due: async (now) => [...rooms].filter(([, { due = Infinity }]) => due <= now).map(([id]) => id),
    watch() {},
    async close() {},
  };
}

/** A sign-in that believes the key, so that a test's players can have short ones. */
export const identify = (request: Request): string | null => request.headers.get('roshambo-key');

/** The real server with no network, and the options that reach it. */
export function serverInMemory(options?: Partial<GameServerOptions>): [GameServer, ServerOptions] {
  const server = createGameServer({ rooms: memoryRooms(), identify, ...options });
  const fetch: ServerOptions['fetch'] = (url, init) => server.fetch(new Request(url, init));
  return [server, { server: 'http://localhost/api', fetch }];
}
