import { stayConnected, type ClientOptions } from './redis-connection.js';
import { listDue, type Keys } from './redis-due.js';
import type { RoomStore } from './store.js';

/** The store's own `prefix`, and the options that it passes on to `@redis/client`. */
export interface RedisOptions extends ClientOptions {
  /** Starts the name of each key. The processes of one game server share it, and nothing else may. */
  prefix: string;
}

/** One script, so that no other write comes between. Its two keys are what rules out Redis Cluster. */
const WRITE_IF_UNCHANGED = `
  local id, version, text, due, lifetime, channel, news = unpack(ARGV)
  if tonumber(redis.call('HGET', KEYS[1], 'version') or 0) ~= version - 1 then return 0 end
  redis.call('HSET', KEYS[1], 'version', version, 'room', text)
  redis.call('PEXPIRE', KEYS[1], lifetime)
  if due == '' then redis.call('ZREM', KEYS[2], id) else redis.call('ZADD', KEYS[2], due, id) end
  redis.call('PUBLISH', channel, news)
  return 1`;

/** Keeps rooms in Redis, for several processes or machines. It needs the `@redis/client` package. */
export function redisRooms(url: string, options: RedisOptions): RoomStore {
  if (!options?.prefix) {
    throw new TypeError(
      "redisRooms needs a prefix for its keys, such as { prefix: 'prizes' }. Rooms from before 3.0 are under 'roshambo'.",
    );
  }
  const { prefix, ...clientOptions } = options;
  const keys: Keys = { room: (id) => `${prefix}:room:${id}`, due: `${prefix}:due` };
  const channel = `${prefix}:rooms`;
  const listeners: Parameters<RoomStore['watch']>[0][] = [];
  const tell = (id?: string, version?: number): void => {
    for (const listener of listeners) listener(id, version);
  };
  const onMessage = (news: string): void => tell(...(JSON.parse(news) as [string, number]));
  const { run, close } = stayConnected({ url, clientOptions, channel, onMessage }, tell);

  return {
    async read(id) {
      const [version, text] = await run((client) =>
        client.hmGet(keys.room(id), ['version', 'room']),
      );
      return text ? { version: Number(version), text } : null;
    },
    async write(id, { version, text, due }, lifetime) {
      const news = JSON.stringify([id, version]);
      // Redis takes only a whole number. The largest is some 285,000 years, which will do for ever.
      const keepFor = Math.min(Math.ceil(lifetime), Number.MAX_SAFE_INTEGER);
      const values = [id, version, text, due ?? '', keepFor, channel, news];
      const script = { keys: [keys.room(id), keys.due], arguments: values.map(String) };
      return (await run((client) => client.eval(WRITE_IF_UNCHANGED, script))) === 1;
    },
    watch: (listener) => void listeners.push(listener),
    due: (now) => listDue(run, keys, now),
    async now() {
      const [seconds, microseconds] = await run((client) => client.time());
      return Number(seconds) * 1000 + Math.floor(Number(microseconds) / 1000);
    },
    close: async () => close(new Error('The store is closed.')),
  };
}
