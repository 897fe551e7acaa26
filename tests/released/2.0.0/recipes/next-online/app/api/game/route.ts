// app/api/game/route.ts
import { createGameServer } from '@roshambo/online/server';
import { sqliteRooms } from '@roshambo/online/sqlite';

const server = createGameServer({ rooms: sqliteRooms('games.db') });

// Next.js does not exit while a page holds a stream open.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, server.close);

export const GET = server.fetch;
export const POST = server.fetch;
export const OPTIONS = server.fetch;
