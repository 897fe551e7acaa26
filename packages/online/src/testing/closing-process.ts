// A host's script with no `onResult`, which closes a room in the second seat's favour.
import { createGameServer } from '../server/index.js';
import { openStore } from './databases.js';

const [address = '', room = ''] = process.argv.slice(2);
const server = createGameServer({ rooms: openStore(address) });
await server.closeRoom(room, { winner: 'player2' });
await server.close();
