// Needs redis-server. Run by `npm run test:servers`.
import { createClient } from '@redis/client';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { createServer as createTlsServer } from 'node:tls';
import { inspect } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { freePort, KINDS } from '../testing/databases.js';
import { serverInMemory } from '../testing/memory.js';
import { playRound, seatTwo, sit, until } from '../testing/players.js';
import { databaseForTest, storeForTest } from '../testing/stores.js';
import { redisRooms } from './redis.js';

const MINUTE = 60_000;
const FAR_OFF = 1e13;
const FIRST = { version: 1, text: 'x' };
const PASSWORD = 'open-sesame';

const startRedis = async (settings?) => (await databaseForTest('redis', settings)).address;

async function commandsTo(url) {
  const client = createClient({ url, RESP: 2 });
  await client.on('error', () => {}).connect();
  onTestFinished(() => void client.destroy());
  return (...words) => client.sendCommand(words.map(String));
}

function startServer(url, storeOptions?) {
  const errors = [];
  const rooms = redisRooms(url, { prefix: 'roshambo', ...storeOptions });
  const [server, options] = serverInMemory({ rooms, onError: (error) => errors.push(error) });
  onTestFinished(server.close);
  return { rooms, server, options, errors };
}

/** A name in front of a Redis: it can be pointed at another, and can swallow what is sent. */
async function startProxy(target) {
  const proxy = { target, url: '', swallows: () => false, links: [] };
  const listener = createServer((near) => {
    const far = connect(Number(new URL(proxy.target).port), '127.0.0.1');
    const link = { near, isSubscriber: false };
    proxy.links.push(link);
    near.on('data', (bytes) => {
      link.isSubscriber ||= /subscribe/i.test(`${bytes}`);
      if (!proxy.swallows(link)) far.write(bytes);
    });
    far.on('data', (bytes) => proxy.swallows(link) || near.write(bytes));
    near.on('error', () => {}).on('close', () => far.destroy());
    far.on('error', () => {}).on('close', () => near.destroy());
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void listener.close());
  proxy.url = `redis://127.0.0.1:${(listener.address() as AddressInfo).port}`;
  return proxy;
}

/** TLS in front of a Redis, with a certificate of its own. It notes the name that each client sends. */
async function startTls(target) {
  const request = `req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=redis
    -addext subjectAltName=DNS:localhost,IP:127.0.0.1`;
  const pem = execFileSync('openssl', request.split(/\s+/), { stdio: 'pipe' });
  const names = new Set();
  const listener = createTlsServer({ key: pem, cert: pem }, (near) => {
    names.add(near.servername);
    const far = connect(Number(new URL(target).port), '127.0.0.1');
    pipeline(near, far, near, () => {});
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void listener.close());
  return { port: (listener.address() as AddressInfo).port, ca: pem, names };
}

describe.runIf(KINDS.includes('redis'))('Redis', () => {
  test('a room that 1.1.0 wrote opens, and plays on', async () => {
    const url = await startRedis();
    const text = readFileSync(new URL('../server/fixtures/room-1.json', import.meta.url), 'utf8');
    const send = await commandsTo(url);
    await send('HSET', 'roshambo:room:old', 'version', 7, 'room', text);
    const { server, options } = startServer(url);
    await (await sit({ ...options, room: 'old', key: 'grace' })).pick('player2', 'rock');
    expect((await server.getState('old')).allRounds).toHaveLength(5);
  });

  test('two game servers on one Redis each get their own rooms and results', async () => {
    const url = await startRedis();
    const results = { prizes: [], cup: [] };
    for (const [prefix, taken] of Object.entries(results)) {
      const onResult = ({ state }) => void taken.push(state.winner);
      const [server] = serverInMemory({ rooms: redisRooms(url, { prefix }), onResult });
      onTestFinished(server.close);
      await server.createRoom({ id: 'final', players: ['ada', 'grace'] });
      // A script with no `onResult` leaves the result for whichever server finds it due.
      const script = startServer(url, { prefix }).server;
      await script.closeRoom('final', { winner: prefix === 'cup' ? 'player2' : 'player1' });
    }
    await until(() => results.prizes.length + results.cup.length === 2);
    expect(results).toEqual({ prizes: ['player1'], cup: ['player2'] });
  });

  test('it works again once Redis stops refusing SUBSCRIBE', async () => {
    const url = await startRedis();
    const [send, listener] = [await commandsTo(url), vi.fn()];
    await send('ACL', 'SETUSER', 'default', '-subscribe');
    const rooms = storeForTest(url);
    rooms.watch(listener);
    await expect(rooms.read('a')).rejects.toThrow('permission');
    await send('ACL', 'SETUSER', 'default', '+subscribe');
    await until(() => rooms.write('a', FIRST, MINUTE).catch(() => false));
    await until(() => listener.mock.lastCall?.[0] === 'a');
  });

  test.each(['commands', 'subscription'])(
    'a connection for %s that goes silent for good is replaced',
    async (kind) => {
      const url = await startRedis();
      const proxy = await startProxy(url);
      const [near, far] = [startServer(proxy.url), startServer(url)];
      const room = await near.server.createRoom();
      const ada = await sit({ ...near.options, room, key: 'ada' });
      const grace = await sit({ ...far.options, room, key: 'grace' });
      await ada.pick('player1', 'rock');

      const silent = proxy.links.find((link) => link.isSubscriber === (kind === 'subscription'));
      proxy.swallows = (link) => link === silent;
      await grace.pick('player2', 'paper');
      await until(() => silent.near.destroyed && ada.getState().score.player2 === 1);
      await playRound([ada, grace], 'paper', 'rock');
      expect(grace.getState().score).toMatchObject({ player1: 1, player2: 1 });
    },
  );

  test('after a failover, READONLY leads to the new primary', async () => {
    const first = await startRedis({ 'repl-diskless-sync-delay': 0 });
    const second = await startRedis();
    const [toFirst, toSecond] = [await commandsTo(first), await commandsTo(second)];
    const proxy = await startProxy(first);
    const { options, errors } = startServer(proxy.url);
    const { room, ada, grace } = await seatTwo(options);
    await ada.pick('player1', 'rock');
    await toSecond('SLAVEOF', '127.0.0.1', new URL(first).port);
    await until(() => toSecond('EXISTS', `roshambo:room:${room}`).catch(() => false));

    await toSecond('SLAVEOF', 'NO', 'ONE');
    await toFirst('SLAVEOF', '127.0.0.1', new URL(second).port);
    proxy.target = second;
    await grace.pick('player2', 'paper');
    await until(() => ada.getState().score.player2 === 1);
    expect(errors[0].cause.message).toMatch(/READONLY/);
  });

  test.each([
    ['a command', ['ACL', 'SETUSER', 'default', '-eval'], /permission/],
    ['a command in a script', ['ACL', 'SETUSER', 'default', '-hset'], /permission/],
    ['the keys', ['ACL', 'SETUSER', 'default', 'resetkeys'], /permission/],
    ['the channel', ['ACL', 'SETUSER', 'default', 'resetchannels'], /permission/],
    ['its list to itself', ['SET', 'roshambo:due', 'taken'], /Something else/],
  ])('a store that is not allowed %s has a fault that will not pass', async (_, words, message) => {
    const url = await startRedis();
    const send = await commandsTo(url);
    await send(...words);
    const { server, errors } = startServer(url);
    await expect(server.createRoom()).rejects.toMatchObject({ code: 'server-error' });
    expect(errors[0].message).toMatch(message);
  });

  test.each([
    ['no database with that number', '/99', {}],
    ['lacks a command', '', { 'rename-command EVAL': 'hidden' }],
    ['Cluster is not supported', '', { 'cluster-enabled': 'yes' }],
  ])('so has one that says "%s"', async (words, path, settings) => {
    const url = await startRedis({ ...settings, 'cluster-port': await freePort() });
    const write = storeForTest(url + path).write('a', FIRST, MINUTE);
    await expect(write).rejects.toMatchObject({ code: 'server-error' });
    await expect(write).rejects.toThrow(words);
  });

  test.each(['maxmemory', 'min-replicas-to-write'])('%s is worth another try', async (limit) => {
    const { server } = startServer(await startRedis({ [limit]: 1 }));
    await expect(server.createRoom()).rejects.toMatchObject({ code: 'unreachable' });
  });

  test.each([
    ['frozen', 'SIGSTOP'],
    ['killed', 'SIGKILL'],
  ])('each call fails while Redis is %s, and works when it is back', async (_, signal) => {
    const { address, kill, start } = await databaseForTest('redis');
    const { rooms } = startServer(address);
    await rooms.write('a', FIRST, MINUTE);
    await kill(signal);

    // The first meets the fault, the second knows of it, and the third has never connected.
    for (const open of [() => rooms, () => rooms, () => startServer(address).rooms]) {
      const store = open();
      const calls = [store.read('a'), store.write('b', FIRST, MINUTE), store.due(1), store.now()];
      for (const { reason } of await Promise.allSettled(calls)) {
        expect(reason).toBeInstanceOf(Error);
        expect(reason.code).not.toBe('server-error');
      }
    }
    await (signal === 'SIGSTOP' ? kill('SIGCONT') : start());
    await until(() => rooms.read('a').catch(() => false));
  });

  test.each(['redis', 'rediss'])('a call fails on a %s:// line that is cut', async (scheme) => {
    const proxy = await startProxy(await startRedis());
    proxy.swallows = () => true;
    const { rooms } = startServer(proxy.url.replace('redis', scheme));
    await expect(rooms.read('a')).rejects.toThrow('Redis did not answer.');
  });

  test('the due list holds no idle room, and loses deleted ones a page at a time', async () => {
    const url = await startRedis({ appendonly: 'no', 'slowlog-log-slower-than': 0 });
    const send = await commandsTo(url);
    const rooms = storeForTest(url);
    await rooms.write('idle', FIRST, MINUTE);
    const gone = Array.from({ length: 3000 }, (_, index) => [1, `gone-${index}`]);
    await send('ZADD', 'roshambo:due', ...gone.flat());
    await send('CONFIG', 'SET', 'slowlog-max-len', 10_000);
    expect(await rooms.due(1)).toEqual([]);
    expect(await send('KEYS', '*')).toEqual(['roshambo:room:idle']);
    const commands = (await send('SLOWLOG', 'GET', 10_000)).map((entry) => entry[3]);
    const scripts = commands.filter(([name]) => name === 'EVAL');
    expect(scripts.map(([, , keys]) => keys)).toEqual(['1001', '1001', '1001', '2']);
  });

  test("now() is Redis's time, and a user who may not ask it can do all the rest", async () => {
    const url = await startRedis();
    const [rooms, send] = [storeForTest(url), await commandsTo(url)];
    const before = Date.now();
    const clock = vi.spyOn(Date, 'now').mockReturnValue(0);
    const now = await rooms.now();
    clock.mockRestore();
    expect(now).toBeGreaterThanOrEqual(before);
    expect(now).toBeLessThanOrEqual(Date.now());

    await send('ACL', 'SETUSER', 'default', '-time');
    await expect(rooms.now()).rejects.toThrow('permission');
    expect(await rooms.write('a', FIRST, MINUTE)).toBe(true);
  });

  test.each([
    ['localhost', {}, 'localhost'],
    ['127.0.0.1', {}, false],
    ['127.0.0.1', { servername: 'localhost' }, 'localhost'],
  ])('TLS to %s with its own CA and %o sends the name %s', async (host, more, name) => {
    const { port, ca, names } = await startTls(await startRedis());
    const socket = Object.freeze({ tls: true, ca, ...more });
    const { rooms } = startServer(`rediss://${host}:${port}`, Object.freeze({ socket }));
    expect(await rooms.write('a', FIRST, MINUTE)).toBe(true);
    expect([...names]).toEqual([name]);
  });

  test('a certificate that nobody vouches for is a fault that will not pass', async () => {
    const { port } = await startTls(await startRedis());
    const { server, errors } = startServer(`rediss://localhost:${port}`);
    await expect(server.createRoom()).rejects.toMatchObject({ code: 'server-error' });
    expect(errors[0].cause.code).toBe('DEPTH_ZERO_SELF_SIGNED_CERT');
  });

  test('a user with a password, and only the commands that the manual lists, can do it all', async () => {
    const url = await startRedis();
    const manual = readFileSync('docs/redis.md', 'utf8');
    const commands = /and the commands .*/.exec(manual)[0].match(/[A-Z]{4,}/g);
    const rights = ['~cup:*', '&cup:rooms', ...commands.map((name) => `+${name}`)];
    const send = await commandsTo(url);
    await send('ACL', 'SETUSER', 'game', 'on', `>${PASSWORD}`, ...rights);
    const { rooms } = startServer(`${url}/1`, {
      prefix: 'cup',
      username: 'game',
      password: PASSWORD,
    });
    await rooms.write('a', { version: 1, text: 'x' }, MINUTE);
    await rooms.write('a', { version: 2, text: 'y', due: FAR_OFF }, MINUTE);
    expect(await rooms.read('a')).toEqual({ version: 2, text: 'y' });
    expect(await rooms.due(FAR_OFF)).toEqual(['a']);
    expect(await rooms.now()).toBeGreaterThan(0);
  });

  test('a wrong password is named in the log, and not shown', async () => {
    const url = await startRedis({ requirepass: 'another' });
    const { server, errors } = startServer(url.replace('//', `//:${PASSWORD}@`));
    await expect(server.createRoom()).rejects.toMatchObject({ code: 'server-error' });
    expect(errors).toMatchObject([{ message: expect.stringContaining('password for Redis') }]);
    expect(inspect(errors, { depth: null })).not.toContain(PASSWORD);
  });
});

test.each([
  ['needs a prefix', '', undefined],
  ['needs a prefix', '', { prefix: '' }],
  ['The Redis URL is not valid.', '#1', { prefix: 'cup' }],
  ['The Redis URL and socket.tls disagree.', '', { prefix: 'cup', socket: { tls: true as const } }],
])('a mistake stops the start with "%s", and shows no password', async (message, more, options) => {
  const open = async () =>
    redisRooms(`redis://:${PASSWORD}${more}@127.0.0.1:${await freePort()}`, options);
  const error = await open().catch(inspect);
  expect(error).toContain(message);
  expect(error).not.toContain(PASSWORD);
});
