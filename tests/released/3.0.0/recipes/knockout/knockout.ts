// knockout.ts
import { serve } from '@hono/node-server';
import { createGameServer, type MatchResult } from '@roshambo/online/server';
import { sqliteRooms } from '@roshambo/online/sqlite';
import { payOnce, userIdOf } from './shop.js';

type Pair = { player1: string; player2: string };

const SEMI_FINALS = {
  'cup-semi-1': { player1: 'ada', player2: 'grace' },
  'cup-semi-2': { player1: 'lin', player2: 'omar' },
};

const server = createGameServer<Pair>({
  rooms: sqliteRooms('cup.db'),
  identify: (request) => userIdOf(request.headers),
  canCreate: () => false,
  async onResult({ room, meta, state }) {
    if (room === 'cup-final') {
      const seat = winningSeat(state);
      const anyoneCame = state.arrived.player1 || state.arrived.player2;
      return seat && anyoneCame && payOnce(room, meta[seat]);
    }
    const [player1, player2] = await Promise.all(Object.entries(SEMI_FINALS).map(winnerOf));
    if (player1 && player2) await startMatch(['cup-final', { player1, player2 }]);
  },
});

function startMatch([id, pair]: [string, Pair]) {
  const players = [pair.player1, pair.player2];
  const terms = { bestOf: 3, pickSeconds: 30, rematch: false, spectators: true };
  const closesAt = Date.now() + 3_600_000;
  return server.createRoom({ id, players, names: players, meta: pair, closesAt, ...terms });
}

function winningSeat({ winner, closed, score, arrived }: MatchResult['state']) {
  if (winner || !closed) return winner;
  if (closed.by) return closed.by === 'player1' ? 'player2' : 'player1';
  if (score.player1 !== score.player2) return score.player1 > score.player2 ? 'player1' : 'player2';
  return arrived.player2 && !arrived.player1 ? 'player2' : 'player1';
}

async function winnerOf([id, pair]: [string, Pair]) {
  const seat = winningSeat(await server.getState(id));
  return seat && pair[seat];
}

if (process.argv[2] === 'start') await Promise.all(Object.entries(SEMI_FINALS).map(startMatch));
serve({ fetch: server.fetch, hostname: '127.0.0.1', port: Number(process.env.PORT ?? 3000) });
