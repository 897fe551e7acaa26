import type { HttpBindings } from '@hono/node-server';
import { createGameServer, RoomError, type RoomStore } from '@roshambo/online/server';
import { resolve } from 'node:path';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { clientAt } from './client-address.ts';
import { healthCheck } from './health.ts';

const ROOMS_A_MINUTE = 60;

type Settings = Partial<Record<string, string>>;

export const databasePath = (settings: Settings): string =>
  resolve(settings.SQLITE_PATH || resolve(import.meta.dirname, '../../../roshambo.db'));

async function openRooms(settings: Settings): Promise<RoomStore> {
  if (settings.REDIS_URL) {
    const { redisRooms } = await import('@roshambo/online/redis');
    return redisRooms(settings.REDIS_URL, { prefix: 'roshambo' });
  }
  // Many hosts set DATABASE_URL by themselves, so it gives way to a store that was chosen.
  if (settings.DATABASE_URL && !settings.SQLITE_PATH) {
    const { Pool } = await import('pg');
    const { postgresRooms } = await import('@roshambo/online/postgres');
    const pool = new Pool({ connectionString: settings.DATABASE_URL, allowExitOnIdle: true });
    return postgresRooms(pool, { table: 'rooms' });
  }
  return (await import('@roshambo/online/sqlite')).sqliteRooms(databasePath(settings));
}

function originsIn(list = ''): string[] {
  return (list.match(/[^,\s]+/g) ?? []).map((site) => {
    if (/^https?:/i.test(site) && URL.canParse(site)) return new URL(site).origin;
    throw new Error(`ORIGINS: "${site}" is not an address such as https://example.com.`);
  });
}

export interface Api {
  fetch: (request: Request, node: Pick<HttpBindings, 'incoming'>) => Promise<Response>;
  isHealthy(): Promise<boolean>;
  close(): Promise<void>;
}

/** The game server that the environment asks for. docs/demo.md lists the settings. */
export async function createApi(settings: Settings): Promise<Api> {
  const limiter = new RateLimiterMemory({ points: ROOMS_A_MINUTE, duration: 60 });
  const addresses = new WeakMap<Request, string>();
  const origins = originsIn(settings.ORIGINS);
  const rooms = await openRooms(settings);

  const server = createGameServer({
    rooms,
    origins,
    canCreate: (request) =>
      limiter.consume(clientAt(addresses.get(request) ?? '')).then(
        () => true,
        ({ msBeforeNext }: RateLimiterRes) => {
          const retryAfter = Math.ceil(msBeforeNext / 1000);
          throw new RoomError('too-many', 'Too many new rooms. Wait a minute.', { retryAfter });
        },
      ),
  });

  return {
    fetch(request, { incoming }) {
      // Only the last address is the proxy's own word; a client can write the others.
      const forwarded =
        settings.TRUST_PROXY && request.headers.get('x-forwarded-for')?.split(',').at(-1);
      addresses.set(request, forwarded || incoming.socket.remoteAddress || '');
      return server.fetch(request);
    },
    isHealthy: healthCheck(rooms),
    close: server.close,
  };
}
