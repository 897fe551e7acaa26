// boardgame.io, which a host might pick instead. It is no dependency, so it has no types here.
import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import type { Server } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomMove, until } from './players.js';

export const PEER = 'boardgame.io@0.50.2';
export const PEER_STORE = 'bgio-postgres@1.0.16';

interface State {
  picks: Record<string, string>;
  rounds: string[][];
}

interface Context {
  G: State;
  playerID: string;
}

interface Client {
  moves: { pick(move: string): void };
  subscribe(listener: () => void): () => void;
  getState(): { G: State } | null;
  start(): void;
  stop(): void;
}

/** The least that plays the game: picks are hidden, and each round is kept. */
const game = {
  name: 'roshambo',
  setup: (): State => ({ picks: {}, rounds: [] }),
  turn: { activePlayers: { all: null } },
  disableUndo: true,
  playerView: ({ G }: Context) => ({ picked: Object.keys(G.picks), rounds: G.rounds }),
  moves: {
    pick: {
      client: false,
      ignoreStaleStateID: true,
      move({ G, playerID }: Context, move: string): void {
        G.picks[playerID] ??= move;
        if (Object.keys(G.picks).length < 2) return;
        G.rounds.push(Object.values(G.picks));
        G.picks = {};
      },
    },
  },
};

const requireIn = (folder: string): NodeJS.Require => createRequire(join(folder, 'index.js'));

/** Installs it into a temporary folder, and returns that. */
export function installPeer(): string {
  const folder = mkdtempSync(join(tmpdir(), 'roshambo-peer-'));
  execFileSync('npm', [
    'install',
    '--loglevel=error',
    '--ignore-scripts',
    '--prefix',
    folder,
    PEER,
    PEER_STORE,
  ]);
  return folder;
}

/** It keeps games in memory, unless it is given the address of a Postgres. */
export async function servePeer(folder: string, postgres?: string): Promise<Server> {
  const load = requireIn(folder);
  const { app, run } = load('boardgame.io/server').Server({
    db: postgres && new (load('bgio-postgres').PostgresStore)(postgres, { logging: false }),
    games: [game],
    origins: [],
  });
  // By itself, it would listen on every interface.
  const { listen } = app;
  app.listen = (port: number, done: () => void) => listen(port, '127.0.0.1', done);
  return (await run(0)).appServer;
}

/** One whole game, through its lobby and its client. */
export async function playPeer(folder: string, server: string, rounds: number): Promise<void> {
  const { Client, LobbyClient } = requireIn(folder)('boardgame.io/client');
  const { SocketIO } = requireIn(folder)('boardgame.io/multiplayer');
  const multiplayer = SocketIO({ server, socketOpts: { transports: ['websocket'] } });
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: 2 });
  const clients: Client[] = [];
  for (const playerID of ['0', '1']) {
    const seat = await lobby.joinMatch(game.name, matchID, { playerID, playerName: playerID });
    const credentials = seat.playerCredentials;
    const client = Client({ game, multiplayer, matchID, playerID, credentials, debug: false });
    clients.push(client);
    client.start();
    await until(client, () => client.getState());
  }
  for (let round = 1; round <= rounds; round++) {
    for (const client of clients) client.moves.pick(randomMove());
    for (const client of clients) {
      await until(client, () => client.getState()?.G.rounds.length === round);
    }
  }
  for (const client of clients) client.stop();
}
