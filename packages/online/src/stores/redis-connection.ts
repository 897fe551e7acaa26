import { createClient, type RedisClientOptions, type RedisClientType } from '@redis/client';
import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { explain } from './redis-faults.js';

const TIMEOUT_MS = 2000;
const PING_EVERY_MS = 1000;
const RECONNECT_MS = 250;

type None = Record<never, never>;
type Client = RedisClientType<None, None, None, 2>;

/** The options of `@redis/client` that say how to connect. The store does its own reconnecting. */
export type ClientOptions = Pick<
  RedisClientOptions,
  | 'socket'
  | 'username'
  | 'password'
  | 'credentialsProvider'
  | 'database'
  | 'name'
  | 'disableClientInfo'
>;

/** A way to Redis, with a subscription to one channel. */
export interface Connection {
  /** Fails if Redis is silent for two seconds, and at once if it is known to be away. */
  run<Result>(command: (client: Client, subscriber: Client) => Promise<Result>): Promise<Result>;
  close(reason: Error): void;
}

/** Where to connect, and who hears of what. */
interface Options {
  url: string;
  clientOptions: ClientOptions;
  channel: string;
  onMessage(message: string): void;
}

/** The client's own errors for these mistakes would quote the password. */
function checkUrl({ url, clientOptions: { socket } }: Options): void {
  if (!URL.canParse(url)) {
    throw new TypeError('The Redis URL is not valid. Percent-encode any symbols in its password.');
  }
  if (socket?.tls !== undefined && socket.tls !== (new URL(url).protocol === 'rediss:')) {
    throw new TypeError('The Redis URL and socket.tls disagree. Only rediss:// uses TLS.');
  }
}

/** A hosted Redis is found by the name that TLS sends, and Node sends none unless it is told to. */
function serverNameOf(url: string): { servername?: string } {
  const { hostname } = new URL(url);
  const isAddress = hostname.startsWith('[') || isIP(hostname);
  return isAddress ? {} : { servername: hostname };
}

/** One connection, which its first fault ends for good. */
function connect(options: Options): Connection & { signal: AbortSignal } {
  const { url, clientOptions, channel, onMessage } = options;
  const ending = new AbortController();
  const { signal } = ending;
  const socket = { ...serverNameOf(url), ...clientOptions.socket, signal };
  const open = (): Client =>
    createClient({
      ...clientOptions,
      url,
      RESP: 2,
      socket: { ...socket, reconnectStrategy: false },
    });
  const [client, subscriber] = [open(), open()];

  function close(reason: Error): void {
    ending.abort(reason);
    for (const each of [client, subscriber]) if (each.isOpen) each.destroy();
  }

  // Only a command in flight keeps the process alive, by its timer.
  for (const each of [client, subscriber]) each.on('error', close).unref();
  const ready = Promise.all([client.connect(), subscriber.connect()])
    .then(() => subscriber.subscribe(channel, onMessage))
    .catch(close);

  return {
    signal,
    close,
    async run(command) {
      const timer = setTimeout(() => close(new Error('Redis did not answer.')), TIMEOUT_MS);
      try {
        await ready;
        signal.throwIfAborted();
        return await command(client, subscriber);
      } catch (error) {
        // After a failover this is a replica, and the address leads to the new primary.
        if (/READONLY/.test(`${error}`)) close(error as Error);
        throw explain(signal.reason ?? error);
      } finally {
        clearTimeout(timer);
      }
    },
  };
}

/** A connection that is replaced whenever it fails. `onConnect` is called for each new one. */
export function stayConnected(options: Options, onConnect: () => void): Connection {
  checkUrl(options);
  let newest = connect(options);
  /** While the next is being made, commands meet the last one's fault, and do not queue. */
  let inUse = newest;
  let isClosed = false;

  /** A subscription that has gone silent looks like one with no news, until it is asked. */
  const ping = (): Promise<unknown> => newest.run((_, subscriber) => subscriber.ping());

  async function keepUntilItFails(): Promise<never> {
    await ping().finally(() => (inUse = newest));
    onConnect();
    for (;;) await sleep(PING_EVERY_MS, null, { signal: newest.signal, ref: false }).then(ping);
  }

  async function reconnectUntilClosed(): Promise<void> {
    for (; ; newest = connect(options)) {
      await keepUntilItFails().catch(newest.close);
      await sleep(RECONNECT_MS, null, { ref: false });
      if (isClosed) return;
    }
  }

  void reconnectUntilClosed();
  return {
    run: (command) => inUse.run(command),
    close(reason) {
      isClosed = true;
      newest.close(reason);
    },
  };
}
