// A server under fake timers, and requests of it with no client or page in between.
import { onTestFinished, vi, type Mock } from 'vitest';
import { createGameServer, type GameServer, type GameServerOptions } from '../server/index.js';
import type { MatchResult, RoomStore } from '../server/index.js';
import { identify, memoryRooms } from './memory.js';
import { postOf } from './players.js';

type Body = { action: string } & Record<string, unknown>;
type Reply = Record<string, unknown>;

interface BareServer {
  server: GameServer;
  rooms: RoomStore;
  onError: Mock;
  /** A POST, for the cup's room unless the body names another. */
  post(key: string, body: Body): Promise<Reply>;
  /** Ada has the first seat, and anyone else the second. */
  pick(key: string, move: string, match?: number, round?: number): Promise<Reply>;
  /** Ada plays paper. */
  playMatch(match?: number, gracesMove?: string): Promise<unknown>;
  stream(key: string, query?: string): Promise<Response>;
  /** What `onResult` has been called with. */
  results(): MatchResult[];
}

export const wait = (milliseconds = 0): Promise<unknown> =>
  vi.advanceTimersByTimeAsync(milliseconds);

export const cup = { id: 'cup-7:final', players: ['ada', 'grace'], bestOf: 1 };

export function start(options: Partial<GameServerOptions> = {}): BareServer {
  const { rooms = memoryRooms() } = options;
  const [onResult, onError] = [vi.fn(options.onResult), vi.fn()];
  const server = createGameServer({
    identify,
    onError,
    ...options,
    rooms,
    onResult: 'onResult' in options ? options.onResult && onResult : onResult,
  });
  onTestFinished(
    async () => void (await Promise.all([server.close(), vi.isFakeTimers() && wait(3000)])),
  );

  async function post(key: string, body: Body): Promise<Reply> {
    const room = body.action === 'create' ? undefined : cup.id;
    const init = postOf(key, { room, ...body });
    const response = await server.fetch(new Request('http://localhost/', init));
    return { status: response.status, ...(await response.json()) };
  }
  const pick: BareServer['pick'] = (key, move, match = 1, round = 1) =>
    post(key, { action: 'pick', seat: key === 'ada' ? 'player1' : 'player2', move, match, round });

  return {
    server,
    rooms,
    onError,
    post,
    pick,
    playMatch: async (match, move = 'rock') => [
      await pick('ada', 'paper', match),
      await pick('grace', move, match),
    ],
    stream: (key, query = `play=${cup.id}`) =>
      server.fetch(new Request(`http://localhost/?${query}`, { headers: { 'roshambo-key': key } })),
    results: () => onResult.mock.calls.map(([result]) => result),
  };
}
