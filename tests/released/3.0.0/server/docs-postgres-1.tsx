import { postgresRooms } from '@roshambo/online/postgres';
import { createGameServer } from '@roshambo/online/server';
import { Pool } from 'pg';

const pool = new Pool({ connectionString: process.env.DATABASE_URL, allowExitOnIdle: true });
export const game = createGameServer({ rooms: postgresRooms(pool, { table: 'game' }) });
