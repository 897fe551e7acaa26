// challenge.js
import { getRequestListener } from '@hono/node-server';
import { createGameServer } from '@roshambo/online/server';
import { sqliteRooms } from '@roshambo/online/sqlite';
import express from 'express';
import session from 'express-session';
import { awardOnce, displayNameOf, roleIn, routes, savePost, sessionOptions } from './club.js';

// The session is on Express's request, and identify is given the adapter's.
const users = new WeakMap();

const game = createGameServer({
  rooms: sqliteRooms('challenges.db'),
  // A post shows its room for good.
  limits: { idleDays: Infinity },
  identify: (request) => users.get(request),
  canCreate: () => false,
  async canEnter({ player, meta, as }) {
    const role = await roleIn(meta.channel, player);
    return role === 'member' || (role === 'guest' && as === 'watcher');
  },
  profileOf: async (player) => ({ id: player, name: await displayNameOf(player) }),
  async onResult({ id, players, state: { winner } }) {
    if (winner && players[winner]) await awardOnce(id, players[winner]);
  },
});

function answer(request, { incoming }) {
  users.set(request, incoming.session.user);
  return game.fetch(request);
}
const listener = getRequestListener(answer, { overrideGlobalObjects: false });

const app = express();
// Without sameSite, another site could post in a member's name.
const cookie = { sameSite: 'lax', ...sessionOptions.cookie };
// With resave, a stream that ends after a sign-out would store its session again.
app.use(session({ ...sessionOptions, cookie, resave: false, saveUninitialized: false }));
app.all('/api/game', (request, response) => listener(request, response));
app.use(routes);

app.post('/channels/:channel/challenges', async (request, response) => {
  const { user } = request.session;
  const { channel } = request.params;
  if (!user || (await roleIn(channel, user)) !== 'member') return response.sendStatus(403);
  const terms = { bestOf: 3, pickSeconds: 60, rematch: false, spectators: true };
  const closesAt = Date.now() + 3_600_000;
  const room = await game.createRoom({ players: [user], meta: { channel }, closesAt, ...terms });
  await savePost({ channel, author: await displayNameOf(user), room });
  response.json({ room });
});

const http = app.listen(process.env.PORT ?? 3000, '127.0.0.1');

process.once('SIGTERM', async () => {
  http.close();
  await game.close();
  http.closeAllConnections();
});
