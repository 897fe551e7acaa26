import { rmSync } from 'node:fs';
import { atMost, heading, report } from '../../core/bench/report.js';
import { createDatabase } from '../src/testing/databases.js';
import { startServer, takeTurns, type Measured } from './measured.js';
import { installPeer, PEER, PEER_STORE, playPeer } from './peer.js';
import { playGame } from './players.js';

const GAMES = 200;
const ROUNDS = 20;

/** The servers' CPU for a round, with its share of making, joining and leaving the game. */
async function costOfRound(
  servers: Measured[],
  games: number,
  play: () => Promise<void>,
): Promise<number> {
  await Promise.all(Array.from({ length: games }, play));
  let cpu = 0;
  for (const server of servers) {
    // The next turn's players must open connections of their own.
    await server.ask('hangUp');
    // This includes what the last turn left to do, such as noticing that its players have gone.
    cpu += await server.ask('cpu');
  }
  return cpu / (games * ROUNDS);
}

function costOfOurs(servers: Measured[], games = GAMES): Promise<number> {
  const urls = servers.map(({ url }) => url);
  return costOfRound(servers, games, () => playGame(urls, ROUNDS));
}

const RACES = {
  sqlite: { ours: 'ours on SQLite', peer: `${PEER} in memory`, games: GAMES, turns: 5, limit: 1.5 },
  // With more games, the peer's turns would take many minutes.
  postgres: {
    ours: 'ours on Postgres',
    peer: `${PEER} with ${PEER_STORE}`,
    games: 50,
    turns: 3,
    limit: 0.3,
  },
};

export async function benchAgainstPeer(kind: keyof typeof RACES): Promise<void> {
  const race = RACES[kind];
  heading(`Whole games of ${ROUNDS} rounds, ${race.games} at once: server CPU a round`);
  const folder = installPeer();
  const database = await createDatabase(kind);
  const peer = await startServer(
    'peer',
    folder,
    ...(kind === 'postgres' ? [database.address] : []),
  );
  const ours = await startServer(kind, database.address);
  try {
    const median = await takeTurns(race.turns, {
      peer: () => costOfRound([peer], race.games, () => playPeer(folder, peer.url, ROUNDS)),
      ours: () => costOfOurs([ours], race.games),
    });
    report(
      `${race.peer}, in ms`,
      median((turn) => turn.peer),
      2,
    );
    report(
      `${race.ours}, in ms`,
      median((turn) => turn.ours),
      2,
    );
    report(
      'ours over the peer',
      median((turn) => turn.ours / turn.peer),
      2,
      atMost(race.limit),
    );
  } finally {
    await Promise.all([peer.stop(), ours.stop()]);
    await database.remove();
    rmSync(folder, { recursive: true });
  }
}

export async function benchRedis(): Promise<void> {
  // A process hears of every write to its Redis, so the two trials have one each.
  const [own, shared] = [await createDatabase('redis'), await createDatabase('redis')];
  const alone = await startServer('redis', own.address);
  const pair = [
    await startServer('redis', shared.address),
    await startServer('redis', shared.address),
  ];
  try {
    const median = await takeTurns(3, {
      one: () => costOfOurs([alone]),
      two: () => costOfOurs(pair),
    });
    report(
      'ours on Redis, one process, in ms',
      median((turn) => turn.one),
      2,
    );
    report(
      'ours on Redis, two processes together, in ms',
      median((turn) => turn.two),
      2,
    );
  } finally {
    await Promise.all([alone, ...pair].map((server) => server.stop()));
    await Promise.all([own.remove(), shared.remove()]);
  }
}
