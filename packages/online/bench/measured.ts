import { fork } from 'node:child_process';
import { once } from 'node:events';
import { percentile } from '../../core/bench/report.js';

/** The milliseconds of CPU since it was last asked, the resident bytes, or to close idle connections. */
export type Question = 'cpu' | 'memory' | 'hangUp';

/** A server in a process of its own. */
export interface Measured {
  url: string;
  ask(question: Question): Promise<number>;
  stop(): Promise<unknown>;
}

/** Starts ours on a database, or the peer from the folder that it is installed in, and its Postgres. */
export async function startServer(
  kind: 'sqlite' | 'redis' | 'postgres' | 'peer',
  ...addresses: string[]
): Promise<Measured> {
  const child = fork(new URL('measured-process.ts', import.meta.url), [kind, ...addresses], {
    // Otherwise the peer checks each state, as an aid to development.
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const [{ port }] = await once(child, 'message');
  return {
    url: `http://127.0.0.1:${port}`,
    async ask(question) {
      child.send(question);
      return (await once(child, 'message'))[0];
    },
    stop() {
      child.disconnect();
      return once(child, 'exit');
    },
  };
}

/**
 * Runs each trial in turn, so that a slow spell of the machine's falls on them all. The first turn
 * only warms up. Returns a function that gives the median of any figure made from a turn.
 */
export async function takeTurns<Name extends string, Cost>(
  count: number,
  trials: Record<Name, () => Promise<Cost>>,
): Promise<(figure: (turn: Record<Name, Cost>) => number) => number> {
  const turns: Record<Name, Cost>[] = [];
  while (turns.length <= count) {
    const turn = {} as Record<Name, Cost>;
    for (const name in trials) turn[name] = await trials[name]();
    turns.push(turn);
  }
  return (figure) => percentile(turns.slice(1).map(figure), 0.5);
}
