import { createServer, type Server, type ServerResponse } from 'node:http';

/** An update of the real server's, for its size. */
const SAMPLE = {
  version: 100,
  seat: 'player1',
  standing: {
    players: {
      player1: { name: 'Player', isComputer: false },
      player2: { name: 'Player 2', isComputer: false },
    },
    picked: { player1: false, player2: false },
    joined: true,
    wantsRematch: { player1: false, player2: false },
    canRematch: true,
  },
  match: 1,
  rounds: '0',
  from: 100,
};

/** Takes the same two POSTs a round and pushes the same events. It checks nothing and keeps no game. */
export function createBaseline(): Server {
  const streams = new Map<string, ServerResponse[]>();
  return createServer((request, response) => {
    if (request.method === 'GET') {
      const room = request.url?.split('=')[1] ?? '';
      streams.set(room, [...(streams.get(room) ?? []), response]);
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      response.write(`data: ${JSON.stringify(SAMPLE)}\n\n`);
      return;
    }
    let body = '';
    request.on('data', (chunk) => (body += chunk));
    request.on('end', () => {
      for (const stream of streams.get(JSON.parse(body).room) ?? []) {
        stream.write(`data: ${JSON.stringify(SAMPLE)}\n\n`);
      }
      response.setHeader('content-type', 'application/json');
      response.end(JSON.stringify(SAMPLE));
    });
  });
}
