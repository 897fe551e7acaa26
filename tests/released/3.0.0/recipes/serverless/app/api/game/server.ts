// app/api/game/server.ts
import { postgresRooms } from '@roshambo/online/postgres';
import { createGameServer } from '@roshambo/online/server';
import { Pool } from 'pg';
import { recordOnce } from '../../shop';

const pool = new Pool({
  connectionString: process.env.DATABASE_URL,
  // By default, pg waits for a connection for ever.
  connectionTimeoutMillis: 5000,
});

export const server = createGameServer({
  rooms: postgresRooms(pool, { table: 'games' }),
  onResult: ({ id, state }) => recordOnce(id, state.winner),
});

// On your own machine, Next.js does not exit while a page holds a stream open.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, server.close);
