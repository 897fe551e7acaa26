// The knockout in docs/hosting.md, as it is written there and as each release gave it.
import { expect, test } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { joinRoom, watchRoom } from '../../packages/online/src/client/index.ts';
import { freePort } from '../../packages/online/src/testing/databases.ts';
import { createHost, packed } from './host.ts';
import { recipesFor } from './recipes.ts';

const TOOLS = ['@hono/node-server@2.1.13', 'libsql@0.5.29', 'typescript@6.0.3', '@types/node@20'];
const PATIENT = { timeout: 60_000 };

for (const { version, writeTo } of recipesFor('knockout')) {
  test(`${version}: the right player is paid once, through a timeout and crashes`, async () => {
    const host = createHost('knockout', [...packed, ...TOOLS]);
    writeTo(host.folder);
    host.run('npx tsc');
    const port = await freePort();
    const lines = (file) =>
      readFileSync(`${host.folder}/${file}`, { encoding: 'utf8', flag: 'a+' }).match(/.+/g) ?? [];

    let server;
    function keepRunning(...argument) {
      server = spawn('node', ['dist/knockout.js', ...argument], {
        cwd: host.folder,
        env: { ...host.env, PORT: `${port}` },
        stdio: 'inherit',
        timeout: 240_000,
      });
      server.on('exit', (_, signal) => signal === 'SIGKILL' && keepRunning());
    }

    const sources = [];
    async function enter(user, room, how = joinRoom) {
      const signedIn = (url, init) => fetch(url, { ...init, headers: { ...init.headers, user } });
      await expect(async () => {
        sources.push(await how({ server: `http://127.0.0.1:${port}`, room, fetch: signedIn }));
      }).toPass(PATIENT);
      return sources.at(-1);
    }
    async function winRound(winner, loser, round) {
      await expect.poll(() => loser.getState().rounds.length, PATIENT).toBe(round - 1);
      await loser.pick(loser.seat, 'rock');
      // The answer to a match's last pick may be lost in the crash.
      await winner.pick(winner.seat, 'paper').catch(() => {});
    }

    try {
      keepRunning('start');
      const [lin, ada, grace] = [
        await enter('lin', 'cup-semi-2'),
        await enter('ada', 'cup-semi-1'),
        await enter('grace', 'cup-semi-1'),
      ];
      // Omar never picks, and Lin does not stay.
      await enter('omar', 'cup-semi-2');
      await lin.pick(lin.seat, 'rock');
      lin.close();
      await winRound(grace, ada, 1);
      await winRound(grace, ada, 2);
      server.kill('SIGKILL');

      const final = await enter('ada', 'cup-final', watchRoom);
      const { player1, player2 } = final.getState().players;
      expect([player1.name, player2.name]).toEqual(['grace', 'lin']);
      const finalists = [await enter('lin', 'cup-final'), await enter('grace', 'cup-final')];
      await winRound(...finalists, 1);
      await winRound(...finalists, 2);

      await expect.poll(() => lines('calls.txt').length, PATIENT).toBe(3);
      expect(lines('paid.txt')).toEqual([expect.stringMatching(/^\S+ lin$/)]);
      expect(new Set(lines('calls.txt')).size).toBe(1);
      await expect.poll(() => final.getState().winner, PATIENT).toBe('player2');
    } finally {
      for (const source of sources) source.close();
      server.removeAllListeners('exit').kill();
      host.remove();
    }
  });
}

test('matches that stall, or that nobody comes to, end by themselves', async () => {
  const host = createHost('knockout', [...packed, ...TOOLS]);
  recipesFor('knockout')[0].writeTo(host.folder);
  host.run('npx tsc');
  // With two calls on record, the shop does not crash.
  writeFileSync(`${host.folder}/calls.txt`, 'one\ntwo\n');
  const port = await freePort();

  let server;
  async function runAt(hours, ...argument) {
    if (server?.kill()) await once(server, 'exit');
    server = spawn('node', ['--import', './later.js', 'dist/knockout.js', ...argument], {
      cwd: host.folder,
      env: { ...host.env, PORT: `${port}`, HOURS: `${hours}` },
      stdio: 'inherit',
      timeout: 240_000,
    });
  }
  async function send(user, action) {
    const headers = { 'content-type': 'application/json', user };
    const init = { method: 'POST', headers, body: JSON.stringify(action) };
    let answer;
    await expect(async () => {
      answer = await fetch(`http://127.0.0.1:${port}`, init);
      expect(answer.status).toBe(200);
    }).toPass(PATIENT);
    return answer.json();
  }

  try {
    await runAt(0, 'start');
    // Only Grace comes to the first match, and nobody to the second.
    await send('grace', { action: 'join', room: 'cup-semi-1' });

    await runAt(2);
    const room = 'cup-final';
    const { players } = (await send('ada', { action: 'look', room, watch: true })).standing;
    expect([players.player1.name, players.player2.name]).toEqual(['grace', 'lin']);
    const round = { action: 'pick', room, match: 1, round: 1 };
    await send('grace', { ...round, seat: 'player1', move: 'rock' });
    await send('lin', { ...round, seat: 'player2', move: 'paper' });

    await runAt(4);
    const paid = () => readFileSync(`${host.folder}/paid.txt`, { encoding: 'utf8', flag: 'a+' });
    await expect.poll(paid, PATIENT).toMatch(/^\S+ lin\n$/);
  } finally {
    server.kill();
    host.remove();
  }
});
