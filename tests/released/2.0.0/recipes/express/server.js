// server.js
import { getRequestListener } from '@hono/node-server';
import { createGameServer } from '@roshambo/online/server';
import { sqliteRooms } from '@roshambo/online/sqlite';
import express from 'express';

const game = createGameServer({ rooms: sqliteRooms('games.db') });
const listener = getRequestListener(game.fetch, { overrideGlobalObjects: false });

const app = express();
app.use(express.json());
app.all('/api/game', (request, response) => {
  // express.json() has read the body, so hand it on to the adapter.
  if (request.body) request.rawBody = Buffer.from(JSON.stringify(request.body));
  return listener(request, response);
});

const http = app.listen(process.env.PORT ?? 3000, '127.0.0.1');

process.once('SIGTERM', async () => {
  http.close();
  await game.close();
  http.closeAllConnections();
});
