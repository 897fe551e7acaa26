// A server that reports its own cost. It ends with its parent, or after ten minutes.
import { once } from 'node:events';
import type { Server } from 'node:http';
import { createAdaptorServer } from '@hono/node-server';
import { postgresRooms } from '@roshambo/online/postgres';
import { redisRooms } from '@roshambo/online/redis';
import { createGameServer, type RoomStore } from '@roshambo/online/server';
import { sqliteRooms } from '@roshambo/online/sqlite';
import pg from 'pg';
import type { Question } from './measured.js';
import { servePeer } from './peer.js';

const [kind, address = '', peerPostgres] = process.argv.slice(2);

function openRooms(): RoomStore {
  if (kind === 'sqlite') return sqliteRooms(address);
  if (kind === 'redis') return redisRooms(address, { prefix: 'roshambo' });
  return postgresRooms(new pg.Pool({ connectionString: address }), { table: 'rooms' });
}

async function serveOurs(): Promise<Server> {
  const rooms = openRooms();
  const server = createAdaptorServer({ fetch: createGameServer({ rooms }).fetch }) as Server;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

const server = await (kind === 'peer' ? servePeer(address, peerPostgres) : serveOurs());
// Otherwise a connection can close just as a request is sent on it.
server.keepAliveTimeout = 600_000;

let lastUsage = process.cpuUsage();
const ANSWERS: Record<Question, () => number> = {
  cpu() {
    const { user, system } = process.cpuUsage(lastUsage);
    lastUsage = process.cpuUsage();
    return (user + system) / 1000;
  },
  memory() {
    globalThis.gc?.();
    return process.memoryUsage.rss();
  },
  hangUp() {
    server.closeIdleConnections();
    return 0;
  },
};

process.on('message', (question: Question) => process.send?.(ANSWERS[question]()));
process.on('disconnect', () => process.exit());
process.send?.(server.address() ?? {});
setTimeout(() => process.exit(), 600_000);
