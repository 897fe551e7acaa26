// The knockout in docs/knockout.md, as it is written there and as each release gave it.
import { expect, test } from '@playwright/test';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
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

    let server;
    function keepRunning(command = 'dist/knockout.js') {
      server = host.start(command, { PORT: port });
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
      keepRunning('dist/knockout.js start');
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

      await expect.poll(() => host.lines('calls.txt').length, PATIENT).toBe(3);
      expect(host.lines('paid.txt')).toEqual([expect.stringMatching(/^\S+ lin$/)]);
      expect(new Set(host.lines('calls.txt')).size).toBe(1);
      await expect.poll(() => final.getState().winner, PATIENT).toBe('player2');
    } finally {
      for (const source of sources) source.close();
      server.removeAllListeners('exit').kill();
      host.remove();
    }
  });
}

// Nobody comes to the second semi-final, which goes to Lin as its player1.
const GRACE_COMES = [['grace', { action: 'join' }]];
const ADA_LEAVES = [...GRACE_COMES, ['ada', { action: 'leave' }]];
const PICK = { action: 'pick', match: 1, round: 1 };
const LIN_LEADS = [
  ['grace', { ...PICK, seat: 'player1', move: 'rock' }],
  ['lin', { ...PICK, seat: 'player2', move: 'paper' }],
];

for (const [title, semiFinal, final] of [
  ['matches that stall, or that nobody comes to, end by themselves', GRACE_COMES, LIN_LEADS],
  ['whoever leaves before a round is out', ADA_LEAVES, [['grace', { action: 'leave' }]]],
]) {
  test(title, async () => {
    const host = createHost('knockout', [...packed, ...TOOLS]);
    recipesFor('knockout')[0].writeTo(host.folder);
    host.run('npx tsc');
    // With two calls on record, the shop does not crash.
    writeFileSync(`${host.folder}/calls.txt`, 'one\ntwo\n');
    const PORT = await freePort();

    let server;
    async function runAt(HOURS, command = 'dist/knockout.js') {
      if (server?.kill()) await once(server, 'exit');
      server = host.start(command, { PORT, HOURS });
    }
    async function send(room, user, action) {
      const headers = { 'content-type': 'application/json', user };
      const init = { method: 'POST', headers, body: JSON.stringify({ room, ...action }) };
      const status = async () => (await fetch(`http://127.0.0.1:${PORT}`, init)).status;
      await expect.poll(() => status().catch(String), PATIENT).toBe(200);
    }

    try {
      await runAt(0, 'dist/knockout.js start');
      for (const request of semiFinal) await send('cup-semi-1', ...request);
      await runAt(2);
      for (const request of final) await send('cup-final', ...request);
      await runAt(4);
      await expect.poll(() => host.lines('paid.txt'), PATIENT).toEqual(['cup-final lin']);
    } finally {
      server.kill();
      host.remove();
    }
  });
}
