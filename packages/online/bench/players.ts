import { randomUUID } from 'node:crypto';
import { createRoom, joinRoom } from '@roshambo/online/client';

const MOVES = ['rock', 'paper', 'scissors'];

export const SEATS = ['player1', 'player2'];

/** The key of whoever has this seat, in a room that a benchmark has stored itself. */
export const keyOf = (seat: string): string => `the-secret-key-of-${seat}`;

export const randomMove = (): string => MOVES[Math.floor(Math.random() * MOVES.length)] as string;

/** Resolves once a client's news makes `isSo` true. */
export async function until(
  client: { subscribe(listener: () => void): () => void },
  isSo: () => unknown,
): Promise<void> {
  if (isSo()) return;
  let unsubscribe = (): void => {};
  await new Promise<void>((resolve) => (unsubscribe = client.subscribe(() => isSo() && resolve())));
  unsubscribe();
}

/** One whole game through our client. Given two servers, each player has their own. */
export async function playGame(servers: string[], rounds: number): Promise<void> {
  const host = { server: servers.at(0) as string, key: randomUUID(), name: '0' };
  const guest = { server: servers.at(-1) as string, key: randomUUID(), name: '1' };
  const room = await createRoom(host);
  const clients = [await joinRoom({ ...host, room }), await joinRoom({ ...guest, room })];
  for (let round = 1; round <= rounds; round++) {
    await Promise.all(clients.map((client) => client.pick(client.seat, randomMove())));
    for (const client of clients) {
      await until(client, () => client.getState().rounds.length === round);
    }
  }
  for (const client of clients) client.close();
}
