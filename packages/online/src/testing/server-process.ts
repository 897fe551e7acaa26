// A server in a process of its own. It ends with its parent, or after ten minutes.
import { serve } from '@hono/node-server';
import { appendFileSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGameServer, type MatchResult } from '../server/index.js';
import { openStore } from './databases.js';
import { identify } from './memory.js';

const [address = '', port, log = ''] = process.argv.slice(2);
let calls = 0;

/** Writes to a file, since a message to the parent could die with this process. */
function note(call: string, { id, room, state }: MatchResult): void {
  const match = state.matchesWon.player1 + state.matchesWon.player2;
  const { winner, closed } = state;
  const line = { call, id, room, match, winner, closed, at: Date.now() };
  appendFileSync(log, `${JSON.stringify(line)}\n`);
}

const { fetch } = createGameServer({
  rooms: openStore(address),
  identify,
  async onResult(result) {
    // The wait gives a kill its chance to land in the middle.
    await sleep(20);
    // One call in seven throws, unless it is a retry.
    const fails = ++calls % 7 === 0 && !readFileSync(log, 'utf8').includes(result.id);
    note(fails ? 'threw' : 'taken', result);
    if (fails) throw new Error('The bank is busy.');
  },
  onError() {},
});
serve({ fetch, hostname: '127.0.0.1', port: Number(port) }, () => process.send?.('ready'));
process.on('disconnect', () => process.exit());
setTimeout(() => process.exit(), 600_000);
