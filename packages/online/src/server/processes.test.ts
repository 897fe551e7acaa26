// Servers in processes of their own, which can be killed. Run by `npm run test:servers`.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createDatabase, freePort, KINDS } from '../testing/databases.js';
import { agreeRematch, playRound, rawPost, seatTwo, sit, until } from '../testing/players.js';

const MOVES = ['rock', 'paper', 'scissors'];

async function startProcess(address, port, ends) {
  const script = new URL('../testing/server-process.ts', import.meta.url);
  const child = fork(script, [address, port], { execArgv: ['--import', 'tsx'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  await once(child, 'message');
  child.on('message', (end) => ends.push(end));
  return child;
}

/** One process on SQLite, or two on Redis with a player on each. */
async function setUp(kind, bestOf?) {
  const database = await createDatabase(kind);
  onTestFinished(database.remove);
  const ports = kind === 'redis' ? [await freePort(), await freePort()] : [await freePort()];
  const ends = [];
  const start = () => Promise.all(ports.map((port) => startProcess(database.address, port, ends)));
  const children = await start();
  const [server, other] = ports.map((port) => `http://127.0.0.1:${port}/api`);
  return { database, children, start, ends, server, ...(await seatTwo({ server, bestOf }, other)) };
}

describe.each(KINDS)('on %s', (kind) => {
  test('1,000 pairs of picks in the same instant are each played once', async () => {
    const { server, room, ada, grace } = await setUp(kind);
    const pairs = Array.from({ length: 1000 }, (_, i) => [MOVES[i % 3], MOVES[(i >> 2) % 3]]);
    for (const pair of pairs) await playRound([ada, grace], ...pair);
    for (const player of [ada, grace, await sit({ server, room, key: 'ada' })]) {
      expect(player.getState().rounds.map(({ moves }) => Object.values(moves))).toEqual(pairs);
    }
  });

  test('each match is told of once, whichever process ends it', async () => {
    const { room, ada, grace, ends } = await setUp(kind, 1);
    const winners = Array.from({ length: 50 }, (_, i) => (i % 3 ? 'player1' : 'player2'));
    for (const winner of winners) {
      await playRound([ada, grace], 'paper', winner === 'player1' ? 'rock' : 'scissors');
      await agreeRematch([ada, grace]);
    }
    expect(ends).toEqual(winners.map((winner) => ({ room, winner })));
  });

  test('after kill -9 in mid-round, the waiting pick is there and both carry on', async () => {
    const { ada, grace, children, start } = await setUp(kind);
    await playRound([ada, grace], 'rock', 'rock');
    await ada.pick('player1', 'scissors');
    for (const child of children) child.kill('SIGKILL');
    await until(() => !ada.getState().connected && !grace.getState().connected);
    await start();
    await until(() => grace.getState().connected);
    await grace.pick('player2', 'paper');
    await until(() => ada.getState().rounds.length === 2);
    expect(ada.getState().rounds[1].moves).toEqual({ player1: 'scissors', player2: 'paper' });
  });
});

test.each(['SIGKILL', 'SIGSTOP'])(
  'with Redis down by %s, requests get a 503, and then play resumes',
  async (signal) => {
    const { database, children, server, room, ada, grace } = await setUp('redis');
    await ada.pick('player1', 'rock');
    await database.kill(signal);
    const response = await rawPost(server, 'ada', { action: 'join', room });
    expect([response.status, (await response.json()).message]).toEqual([
      503,
      expect.stringContaining('database'),
    ]);

    await (signal === 'SIGKILL' ? database.start() : database.kill('SIGCONT'));
    await grace.pick('player2', 'paper');
    await until(() => ada.getState().score.player2 === 1);
    expect(children.map((child) => child.exitCode)).toEqual([null, null]);
  },
);
