import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';

const SEATS = ['player1', 'player2'];
const MOVES = ['rock', 'paper', 'scissors'];

/** A game under load. Each seat's name is also its key. */
export interface Table {
  room: string;
  played: number;
}

/** A server in another process, and the players that load it. */
export interface Load {
  /** The server's milliseconds of CPU so far, or its resident bytes. */
  measure(what: 'cpu' | 'memory'): Promise<number>;
  /** Opens both seats' streams. */
  listen(table: Table): Promise<unknown>;
  /** Has every table play some rounds, all at once. */
  play(tables: Table[], rounds: number): Promise<unknown>;
  counts: { bytes: number; openStreams: number };
  stop(): void;
}

/** Starts the game server on a SQLite file, or without one the baseline. */
export async function startLoad(database?: string): Promise<Load> {
  const child = fork(new URL('measured-process.ts', import.meta.url), database ? [database] : []);
  const [{ port }] = await once(child, 'message');
  const agent = new Agent({ keepAlive: true, maxFreeSockets: 1000 });
  const counts = { bytes: 0, openStreams: 0 };

  async function send(key: string, path: string, body?: object): Promise<IncomingMessage> {
    const headers = { 'content-type': 'application/json', 'roshambo-key': key };
    const method = body ? 'POST' : 'GET';
    const outgoing = request({ host: '127.0.0.1', port, path, method, headers, agent });
    const [response] = await once(outgoing.end(body && JSON.stringify(body)), 'response');
    if (response.statusCode !== 200) throw new Error(await text(response));
    return response;
  }

  async function listenAs(seat: string, { room }: Table): Promise<void> {
    const stream = await send(seat, `/?room=${room}`);
    counts.openStreams++;
    stream.on('data', (chunk) => (counts.bytes += chunk.length));
    stream.on('close', () => counts.openStreams--);
  }

  async function pickAs(seat: string, { room, played }: Table): Promise<void> {
    const move = MOVES[Math.floor(Math.random() * MOVES.length)];
    const pick = {
      action: 'pick',
      room,
      seat,
      move,
      match: 1,
      round: played + 1,
      known: 2 * played,
    };
    const answer = await text(await send(seat, '/', pick));
    counts.bytes += answer.length;
  }

  return {
    counts,
    async measure(what) {
      child.send(what);
      return (await once(child, 'message'))[0];
    },
    listen: (table) => Promise.all(SEATS.map((seat) => listenAs(seat, table))),
    play: (tables, rounds) =>
      Promise.all(
        tables.map(async (table) => {
          for (let round = 0; round < rounds; round++, table.played++) {
            await Promise.all(SEATS.map((seat) => pickAs(seat, table)));
          }
        }),
      ),
    stop() {
      agent.destroy();
      child.kill();
    },
  };
}
