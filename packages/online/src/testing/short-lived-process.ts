// A serverless function. It does one thing, prints its answer, and is killed on the spot.
import { appendFileSync, writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGameServer } from '../server/index.js';
import { openStore } from './databases.js';
import { identify } from './memory.js';

const [address = '', log = '', task = ''] = process.argv.slice(2);
const { create, post, fails } = JSON.parse(task);

const winnerOf = async (room: string): Promise<string | undefined> => {
  const { winner, players } = await server.getState(room);
  return winner ? players[winner].name : undefined;
};

const server = createGameServer({
  rooms: openStore(address),
  identify,
  async onResult({ room, state: { winner, closed } }) {
    if (room.startsWith('semi')) {
      const [one, other] = await Promise.all(['semi-1', 'semi-2'].map(winnerOf));
      if (one && other) await server.createRoom({ id: 'final', players: [one, other], bestOf: 1 });
    }
    // A call that nothing waits for dies here.
    await sleep(200);
    if (fails) throw new Error('The bank is busy.');
    appendFileSync(log, `${room} ${winner} ${closed?.reason ?? 'played'}\n`);
  },
  onError() {},
});

async function answer(): Promise<unknown> {
  if (create) return server.createRoom(create);
  if (!post) return server.sweep();
  return (await server.fetch(new Request('http://localhost', post))).json();
}

writeSync(1, JSON.stringify((await answer()) ?? null));
process.kill(process.pid, 'SIGKILL');
