// Plays by the protocol alone, which costs this process far less than the client does.
import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { keyOf, randomMove, SEATS } from './players.js';

/** A game under load. */
export interface Table {
  room: string;
  match: number;
  /** The rounds of the present match, and of those before it. */
  played: number;
  earlier: number;
}

/** The players that load a server. */
export interface Load {
  /** Opens both seats' streams. */
  listen(table: Table): Promise<unknown>;
  /** Has every table play some rounds, all at once. */
  play(tables: Table[], rounds: number): Promise<unknown>;
  counts: { bytes: number; openStreams: number };
}

export function loadOn(server: string): Load {
  const agent = new Agent({ keepAlive: true, maxFreeSockets: 1000 });
  const counts = { bytes: 0, openStreams: 0 };

  async function send(seat: string, path: string, body?: object): Promise<IncomingMessage> {
    const headers = { 'content-type': 'application/json', 'roshambo-key': keyOf(seat) };
    const method = body ? 'POST' : 'GET';
    const outgoing = request(server, { path, method, headers, agent });
    const [response] = await once(outgoing.end(body && JSON.stringify(body)), 'response');
    if (response.statusCode !== 200) throw new Error(await text(response));
    return response;
  }

  async function listenAs(seat: string, { room }: Table): Promise<void> {
    const stream = await send(seat, `/?play=${room}`);
    counts.openStreams++;
    stream.on('data', (chunk) => (counts.bytes += chunk.length));
    stream.on('close', () => counts.openStreams--);
  }

  async function pickAs(seat: string, { room, match, played, earlier }: Table): Promise<void> {
    const pick = {
      action: 'pick',
      room,
      seat,
      move: randomMove(),
      match,
      round: played + 1,
      known: 2 * (earlier + played),
    };
    const answer = await text(await send(seat, '/', pick));
    counts.bytes += answer.length;
  }

  return {
    counts,
    listen: (table) => Promise.all(SEATS.map((seat) => listenAs(seat, table))),
    play: (tables, rounds) =>
      Promise.all(
        tables.map(async (table) => {
          for (let round = 0; round < rounds; round++, table.played++) {
            await Promise.all(SEATS.map((seat) => pickAs(seat, table)));
          }
        }),
      ),
  };
}
