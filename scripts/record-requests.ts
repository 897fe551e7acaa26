// Takes today's client through all that it can ask, and notes each request with its answer.
import { setTimeout as sleep } from 'node:timers/promises';
import { createRoom, joinRoom, readRoom, watchRoom } from '@roshambo/online/client';
import type { RoomSource, RoomState, WatchedRoom } from '@roshambo/online/client';
import { createGameServer } from '@roshambo/online/server';
import { sqliteRooms } from '@roshambo/online/sqlite';
import { answersIn } from '../tests/released/answers.ts';

const keyOf = (name: string): string => `the-secret-key-of-${name}`;

/** The text of a release's requests.json, with one request on each line. */
export async function recordRequests(): Promise<string> {
  const server = createGameServer({ rooms: sqliteRooms(':memory:') });
  const exchanges: { request: object; status: number; answers: unknown[] }[] = [];

  async function fetch(url: string, init: RequestInit): Promise<Response> {
    const response = await server.fetch(new Request(url, init));
    const { method, headers, body } = init;
    const request = { url, method, headers, body: body && JSON.parse(`${body}`) };
    exchanges.push({
      request,
      status: response.status,
      answers: await answersIn(response.clone()),
    });
    return response;
  }
  const withNoStream: typeof fetch = (url, init) =>
    init.body ? fetch(url, init) : Promise.reject(new Error('This line carries no stream.'));

  const reach = { server: 'http://localhost/api', fetch };
  const settings = { name: 'Ada', bestOf: 1, spectators: true, pickSeconds: 60 };
  const room = await createRoom({ ...reach, key: keyOf('ada'), ...settings });
  const as = (name: string): typeof reach & { room: string; key: string } => ({
    ...reach,
    room,
    key: keyOf(name),
  });

  const ada = await joinRoom(as('ada'));
  // A replay keeps only the order of the requests, so streams get time to begin.
  await sleep(200);
  // The two calls that fail are meant to: one gets the invitation, and one finds the room full.
  await readRoom(as('grace')).catch(() => {});
  const grace = await joinRoom({ ...as('grace'), name: 'Grace' });
  await joinRoom(as('lin')).catch(() => {});
  const screens: WatchedRoom[] = [ada, grace, await watchRoom(as('lin'))];
  await sleep(200);

  async function allSee(isShown: (state: RoomState) => unknown): Promise<void> {
    const signal = AbortSignal.timeout(10_000);
    while (!screens.every((screen) => isShown(screen.getState()))) await sleep(10, 0, { signal });
  }
  async function play(winner: RoomSource, loser: RoomSource): Promise<void> {
    await winner.pick(winner.seat, 'paper');
    await allSee(({ picked }) => picked[winner.seat]);
    await loser.pick(loser.seat, 'rock');
    await allSee((state) => state.winner);
  }

  await play(ada, grace);
  await grace.rematch();
  await ada.rematch();
  await allSee(({ winner }) => !winner);
  await play(grace, ada);
  // This one can hear of the new name only by polling.
  screens.push(await joinRoom({ ...as('ada'), fetch: withNoStream }));
  await grace.rename('Hopper');
  await allSee(({ players }) => players.player2.name === 'Hopper');
  await grace.leave();
  await allSee(({ closed }) => closed);

  for (const screen of screens) screen.close();
  await server.close();
  // Of a stream, it is enough to keep the whole room and one change.
  for (const { answers } of exchanges) answers.splice(1, answers.length - 2);
  const lines = exchanges.map((exchange) => JSON.stringify(exchange).replaceAll(room, 'ROOM'));
  return `[\n${lines.join(',\n')}\n]\n`;
}
