// Every request goes to a new process, which is killed once it has answered. Run by `npm run test:servers`.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { createDatabase } from '../testing/databases.js';
import { pick } from '../testing/fleet.js';
import { postOf } from '../testing/players.js';

const SCRIPT = fileURLToPath(new URL('../testing/short-lived-process.ts', import.meta.url));

async function setUp() {
  const { address, folder, remove } = await createDatabase('pgbouncer');
  onTestFinished(remove);
  const log = `${folder}/results.txt`;

  async function run(task) {
    const args = ['--import', 'tsx', SCRIPT, address, log, JSON.stringify(task)];
    const child = spawn('node', args, { stdio: ['ignore', 'pipe', 'inherit'], timeout: 60_000 });
    return JSON.parse(await text(child.stdout));
  }
  const send = (room, key, body, fails) => run({ post: postOf(key, { room, ...body }), fails });

  return {
    send,
    create: (id, players, terms) =>
      run({ create: { id, players, names: players, bestOf: 1, ...terms } }),
    async secondWins(room, [first, second], { fails } = {}) {
      await send(room, first, { ...pick('rock'), seat: 'player1' });
      await send(room, second, { ...pick('paper'), seat: 'player2' }, fails);
    },
    sweep: () => run({}),
    results: () => readFileSync(log, { encoding: 'utf8', flag: 'a+' }).match(/.+/g) ?? [],
  };
}

const PAIR = ['ada', 'grace'];

test('each result of a knockout, whose onResult calls the server, comes before the answer', async () => {
  const { create, secondWins, results } = await setUp();
  await Promise.all([create('semi-1', PAIR), create('semi-2', ['lin', 'omar'])]);
  await secondWins('semi-1', PAIR);
  expect(results()).toEqual(['semi-1 player2 played']);
  await secondWins('semi-2', ['lin', 'omar']);
  expect(results()).toHaveLength(2);
  await secondWins('final', ['grace', 'omar']);
  expect(results().slice(1)).toEqual(['semi-2 player2 played', 'final player2 played']);
});

test('a result whose first call failed is delivered by sweep', async () => {
  const { create, secondWins, sweep, results } = await setUp();
  await secondWins(await create('duel', PAIR), PAIR, { fails: true });
  await sleep(4000);
  expect(results()).toEqual([]);
  await sweep();
  expect(results()).toEqual(['duel player2 played']);
});

test.each(["the late player's page", 'sweep'])('a timeout is delivered by %s', async (by) => {
  const { create, send, sweep, results } = await setUp();
  await create('duel', PAIR, { pickSeconds: 5 });
  await send('duel', 'grace', { action: 'look', visible: true, match: 1 });
  await send('duel', 'ada', { ...pick('rock'), seat: 'player1' });
  // A room falls due two seconds after its deadline.
  await sleep(by === 'sweep' ? 7000 : 5000);
  // After a slow start there is a last call, through which a page goes on asking.
  const timeUp = () => send('duel', 'grace', { action: 'timeout', match: 1, round: 1 });
  if (by === 'sweep') await sweep();
  else while (!(await timeUp()).standing.closed) await sleep(500);
  expect(results()).toEqual(['duel player1 timeout']);
});
