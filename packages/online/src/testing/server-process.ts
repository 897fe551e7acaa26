// A server in a process of its own. It ends with its parent, or after ten minutes.
import { serve } from '@hono/node-server';
import { createGameServer } from '../server/index.js';
import { openStore } from './databases.js';

const [address = '', port] = process.argv.slice(2);
const { fetch } = createGameServer({
  rooms: openStore(address),
  onMatchEnd: ({ room, state }) => process.send?.({ room, winner: state.winner }),
});
serve({ fetch, hostname: '127.0.0.1', port: Number(port) }, () => process.send?.('ready'));
process.on('disconnect', () => process.exit());
setTimeout(() => process.exit(), 600_000);
