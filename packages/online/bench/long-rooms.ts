// Whether work grows with a room's past. The server runs in this process, and is asked directly.
import { createGameServer, type GameServer, type RoomStore } from '@roshambo/online/server';
import { sqliteRooms } from '@roshambo/online/sqlite';
import { atMost, heading, report } from '../../core/bench/report.js';
import { takeTurns } from './measured.js';
import { keyOf, SEATS } from './players.js';

const ROUNDS = 100;
const HOUR_MS = 3_600_000;

/** Makes a room, and stores it again with the past that `save` and `rest` give it. */
async function seed(
  rooms: RoomStore,
  server: GameServer,
  save: object,
  rest: object,
): Promise<string> {
  const id = await server.createRoom({ players: SEATS.map(keyOf) });
  const room = JSON.parse((await rooms.read(id))?.text ?? '');
  const text = JSON.stringify({ ...room, ...rest, save: { ...room.save, ...save } });
  await rooms.write(id, { version: 2, text }, HOUR_MS);
  return id;
}

/** The milliseconds of CPU that `work` takes. */
async function costOf(work: () => Promise<unknown>): Promise<number> {
  globalThis.gc?.();
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** From the first read of a room that owes so many results, until the host has had them all. */
async function costOfBacklog(count: number): Promise<number> {
  const rooms = sqliteRooms(':memory:');
  let onLast = (): void => {};
  let told = 0;
  const allTold = new Promise<void>((resolve) => (onLast = resolve));
  const server = createGameServer({ rooms, onResult: () => ++told === count && onLast() });
  const results = Array.from({ length: count }, (_, index) => ({
    id: `${index}`,
    match: index + 1,
    byClosing: false,
    tries: 0,
    due: 0,
    people: { player1: { name: 'Ada', id: null }, player2: { name: 'Grace', id: null } },
  }));
  const save = { matches: Array(count).fill([1, 1]), rounds: '01'.repeat(count) };
  const room = await seed(rooms, server, save, { results, score: { player1: 0, player2: 1 } });
  return costOf(async () => {
    await server.getState(room);
    await allTold;
    await server.close();
  });
}

/** A pick in a best of 9,999, after so many rounds that the seats have won in turn. */
async function costOfPick(played: number): Promise<number> {
  const rooms = sqliteRooms(':memory:');
  const server = createGameServer({ rooms });
  const save = { matches: [[9999, played]], rounds: '0110'.repeat(played / 2) };
  const room = await seed(rooms, server, save, {
    score: { player1: played / 2, player2: played / 2 },
  });

  async function play(round: number): Promise<void> {
    for (const seat of SEATS) {
      const pick = { action: 'pick', room, seat, move: 'rock', match: 1, round };
      const headers = { 'content-type': 'application/json', 'roshambo-key': keyOf(seat) };
      const body = JSON.stringify({ ...pick, known: 2 * (round - 1) });
      const response = await server.fetch(
        new Request('http://localhost/', { method: 'POST', headers, body }),
      );
      if (!response.ok) throw new Error(await response.text());
    }
  }

  // The first round also parses the room, so it is not timed.
  await play(played + 1);
  const cost = await costOf(async () => {
    for (let round = 2; round <= ROUNDS + 1; round++) await play(played + round);
  });
  await server.close();
  return cost / (2 * ROUNDS);
}

export async function benchBacklog(): Promise<void> {
  heading('Recovering the results that one room owes: CPU');
  const median = await takeTurns(7, {
    few: () => costOfBacklog(1000),
    many: () => costOfBacklog(4000),
  });
  report(
    '1,000 results, in ms',
    median(({ few }) => few),
    0,
  );
  report(
    '4,000, over that',
    median(({ few, many }) => many / few),
    2,
    atMost(6),
  );
}

export async function benchLongMatch(): Promise<void> {
  heading('A pick in a best of 9,999: CPU');
  const median = await takeTurns(7, { early: () => costOfPick(0), late: () => costOfPick(9000) });
  report(
    'in a new room, in ms',
    median(({ early }) => early),
    2,
  );
  report(
    'after 9,000 rounds, over that',
    median(({ early, late }) => late / early),
    2,
    atMost(4),
  );
}
