import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { postgresRooms } from '../stores/postgres.js';
import { redisRooms } from '../stores/redis.js';
import { sqliteRooms } from '../stores/sqlite.js';
import type { RoomStore } from '../stores/store.js';
import { startPostgres } from './postgres-server.js';

/** `pgbouncer` is Postgres behind a pooler in transaction mode. */
export type Kind = 'sqlite' | 'redis' | 'postgres' | 'pgbouncer';

/** A database of a test's own. */
export interface Database {
  /** A file's path, or a redis:// or postgres:// address. */
  address: string;
  /** Where its files are. */
  folder: string;
  remove(): Promise<void>;
  /** Not for SQLite. */
  kill?(signal?: NodeJS.Signals): Promise<void>;
  start?(): Promise<void>;
}

/** `npm test` needs no database server; `npm run test:servers` sets this to try them all. */
export const KINDS: Kind[] = process.env.WITH_SERVERS
  ? ['sqlite', 'redis', 'postgres', 'pgbouncer']
  : ['sqlite'];

export function openStore(address: string): RoomStore {
  if (address.startsWith('redis:')) return redisRooms(address, { prefix: 'roshambo' });
  if (!address.startsWith('postgres:')) return sqliteRooms(address);
  const pool = new pg.Pool({ connectionString: address, allowExitOnIdle: true });
  const store = postgresRooms(pool, { table: 'rooms' });
  return {
    ...store,
    close: () => store.close().then(() => (pool.ending ? undefined : pool.end())),
  };
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** `redisSettings` are more lines of redis.conf. */
export async function createDatabase(kind: Kind, redisSettings = {}): Promise<Database> {
  const folder = mkdtempSync(join(tmpdir(), 'roshambo-rooms-'));
  const removeFolder = async (): Promise<void> => rmSync(folder, { recursive: true, force: true });
  if (kind === 'sqlite') return { address: join(folder, 'rooms.db'), folder, remove: removeFolder };

  const port = await freePort();
  if (kind !== 'redis') {
    const poolerPort = kind === 'pgbouncer' ? await freePort() : undefined;
    const postgres = await startPostgres(folder, port, poolerPort);
    return { ...postgres, remove: () => postgres.remove().then(removeFolder) };
  }

  const settings = {
    bind: '127.0.0.1',
    port,
    dir: folder,
    appendonly: 'yes',
    appendfsync: 'always',
    ...redisSettings,
  };
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  let redis: ReturnType<typeof spawn>;

  const start = (): Promise<void> =>
    new Promise((resolve, reject) => {
      redis = spawn('redis-server', flags, { timeout: 600_000, killSignal: 'SIGKILL' });
      redis.on('error', (cause) => reject(new Error('Install redis-server on PATH.', { cause })));
      redis.on('exit', () => reject(new Error('redis-server did not start.')));
      redis.stdout?.on('data', (text) => /ready to accept/i.test(`${text}`) && resolve());
    });
  async function kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    if (redis.kill(signal) && signal === 'SIGKILL') await once(redis, 'exit');
  }

  await start();
  return {
    address: `redis://127.0.0.1:${port}`,
    folder,
    start,
    kill,
    remove: () => kill().then(removeFolder),
  };
}
