// A server that reports its own cost. It ends with its parent, or after five minutes.
import { createAdaptorServer } from '@hono/node-server';
import { createGameServer } from '@roshambo/online/server';
import { sqliteRooms } from '@roshambo/online/sqlite';
import { createBaseline } from './baseline.js';

const [database] = process.argv.slice(2);
const server = database
  ? createAdaptorServer({ fetch: createGameServer({ rooms: sqliteRooms(database) }).fetch })
  : createBaseline();
// Otherwise a connection can close just as a request is sent on it.
Object.assign(server, { keepAliveTimeout: 300_000 });
server.listen(0, '127.0.0.1', () => process.send?.(server.address() ?? {}));

process.on('message', (question) => {
  if (question === 'memory') globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  process.send?.(question === 'memory' ? process.memoryUsage.rss() : (user + system) / 1000);
});
process.on('disconnect', () => process.exit());
setTimeout(() => process.exit(), 300_000);
