import assert from 'node:assert';
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished, type TestContext } from 'vitest';
import type { MatchResult } from '../server/index.js';
import { createDatabase, freePort, KINDS, type Database, type Kind } from './databases.js';
import { rawPost } from './players.js';

/** PgBouncer stands for Postgres too, since that is behind it. */
export const FLEET_KINDS: Kind[] = KINDS.filter((kind) => kind !== 'postgres');

/** A call to `onResult`, as server-process.ts notes it. */
interface Call extends Pick<MatchResult['state'], 'winner' | 'closed'> {
  call: 'taken' | 'threw';
  id: string;
  room: string;
  match: number;
  at: number;
}

/** Servers in processes of their own, on one database, until the test ends. */
export interface Fleet {
  database: Database;
  servers: string[];
  children: ChildProcess[];
  /** Kills one of them as `kill -9` does, if it is running, and starts it again. */
  restart(index: number): Promise<void>;
  calls(kind?: Call['call']): Call[];
}

/** Waits for a server to end. Unless the test killed it, that is an error, with its output. */
async function crashOf(child: ChildProcess): Promise<Error | null> {
  let output = '';
  child.stderr?.on('data', (text) => (output += text));
  const [code, signal] = await once(child, 'close');
  if (child.killed && signal === 'SIGKILL') return null;
  return new Error(`A server ended by itself (${signal ?? code}).\n${output}`);
}

/**
 * One process on SQLite, or two on any other store. The test fails if one ends without being killed, as it
 * does on any error that nothing handles. A test that runs beside others gives its `context`.
 */
export async function startFleet(
  kind: Kind,
  nodeFlags: string[] = [],
  context?: TestContext,
): Promise<Fleet> {
  const database = await createDatabase(kind);
  const ports = kind === 'sqlite' ? [await freePort()] : [await freePort(), await freePort()];
  const log = join(database.folder, 'calls.jsonl');
  const children: ChildProcess[] = [];
  const endings: Promise<Error | null>[] = [];
  writeFileSync(log, '');
  (context?.onTestFinished ?? onTestFinished)(async () => {
    await Promise.all(children.map(kill));
    await database.remove();
    assert.ifError((await Promise.all(endings)).find(Boolean));
  });

  async function kill(child?: ChildProcess): Promise<void> {
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }

  async function restart(index: number): Promise<void> {
    await kill(children[index]);
    const script = new URL('server-process.ts', import.meta.url);
    const execArgv = [...nodeFlags, '--import', 'tsx'];
    const args = [database.address, `${ports[index]}`, log];
    const child = fork(script, args, { execArgv, stdio: ['ignore', 'inherit', 'pipe', 'ipc'] });
    const ending = crashOf(child);
    children[index] = child;
    endings.push(ending);
    await Promise.race([once(child, 'message'), ending.then(assert.ifError)]);
  }

  await Promise.all(ports.map((_, index) => restart(index)));
  return {
    database,
    servers: ports.map((port) => `http://127.0.0.1:${port}/api`),
    children,
    restart,
    calls: (wanted) =>
      readFileSync(log, 'utf8')
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line) as Call)
        .filter(({ call }) => !wanted || call === wanted),
  };
}

/** Posts until there is an answer that is not "try again", for up to half a minute. */
export async function insist(server: string, key: string, body: object): Promise<unknown> {
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(50)) {
    const answer = await rawPost(server, key, body)
      .then((response) => response.status !== 503 && response.json())
      .catch(() => false);
    if (answer) return answer;
  }
  throw new Error(`${server} did not come back.`);
}

type Send = (body: object) => Promise<unknown>;

/** A room of single-round matches, with Ada on the first server and Grace on the last. */
export async function openRoom(
  servers: string[],
  settings = {},
): Promise<{ room: string; ada: Send; grace: Send }> {
  const [first, last] = [`${servers.at(0)}`, `${servers.at(-1)}`];
  const create = { action: 'create', bestOf: 1, ...settings };
  const { room } = (await insist(first, 'ada', create)) as { room: string };
  const ada: Send = (body) => insist(first, 'ada', { room, seat: 'player1', ...body });
  const grace: Send = (body) => insist(last, 'grace', { room, seat: 'player2', ...body });
  await grace({ action: 'join' });
  return { room, ada, grace };
}

/** The request that picks in the first round of a match. */
export const pick = (move: string, match = 1): object => ({
  action: 'pick',
  match,
  round: 1,
  move,
});
