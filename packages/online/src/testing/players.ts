import { onTestFinished, vi } from 'vitest';
import { createRoom, joinRoom, type CreateRoomOptions } from '../client/index.js';
import type { RoomOptions, RoomSource } from '../client/index.js';

/** Joins until the test ends. */
export async function sit(options: RoomOptions): Promise<RoomSource> {
  const source = await joinRoom(options);
  onTestFinished(source.close);
  return source;
}

/** A new room with both seats taken. Grace may reach it through another server. */
export async function seatTwo(
  options: CreateRoomOptions,
  gracesServer = options.server,
): Promise<{ room: string; ada: RoomSource; grace: RoomSource }> {
  const room = await createRoom({ key: 'ada', name: 'Ada', ...options });
  const ada = await sit({ ...options, room, key: 'ada' });
  const grace = await sit({ ...options, server: gracesServer, room, key: 'grace', name: 'Grace' });
  return { room, ada, grace };
}

export const until = (condition: () => unknown): Promise<unknown> =>
  vi.waitUntil(condition, { timeout: 15_000, interval: 1 });

/** Both pick in the same instant, and then both have the round. */
export async function playRound(players: RoomSource[], ...moves: string[]): Promise<void> {
  const played = players[0]?.getState().allRounds.length ?? 0;
  await Promise.all(players.map((player, index) => player.pick(player.seat, `${moves[index]}`)));
  await until(() => players.every((player) => player.getState().allRounds.length > played));
}

export async function agreeRematch(players: RoomSource[]): Promise<void> {
  await Promise.all(players.map((player) => player.rematch()));
  await until(() => players.every((player) => !player.getState().winner));
}

/** A player's POST, with no client in between. */
export const postOf = (key: string, body: unknown, headers?: object): RequestInit => ({
  method: 'POST',
  headers: { 'content-type': 'application/json', 'roshambo-key': key, ...headers },
  body: typeof body === 'string' ? body : JSON.stringify(body),
});

export const rawPost = (server: string, ...post: Parameters<typeof postOf>): Promise<Response> =>
  fetch(server, postOf(...post));
