import { redisRooms } from '@roshambo/online/redis';
import type { RoomStore } from '@roshambo/online/server';
import { sqliteRooms } from '@roshambo/online/sqlite';
import { atMost, heading, percentile, report } from '../../core/bench/report.js';
import { createDatabase } from '../src/testing/databases.js';
import { takeTurns } from './measured.js';

const HOUR_MS = 3_600_000;
const DUE_ROOMS = 10;
const BATCH = 100;
const LOOKS = 200;
const TEXT = 'x'.repeat(500);

/** Stores a few rooms that are due, among idle ones. Half of those have a deadline, far off. */
async function fill(store: RoomStore, idle: number): Promise<void> {
  const write = (id: string, due?: number): Promise<boolean> =>
    store.write(id, { version: 1, text: TEXT, due }, 2 * HOUR_MS);
  for (let start = 0; start < idle; start += BATCH) {
    await Promise.all(
      Array.from({ length: BATCH }, (_, index) =>
        write(`idle-${start + index}`, index % 2 ? Date.now() + HOUR_MS : undefined),
      ),
    );
  }
  for (let index = 0; index < DUE_ROOMS; index++) await write(`due-${index}`, Date.now());
}

/** The median time of a look, by the clock, since Redis does its part in another process. */
async function timeOfLook(store: RoomStore): Promise<number> {
  const times: number[] = [];
  while (times.length < LOOKS) {
    const start = performance.now();
    const ids = await store.due?.(Date.now());
    times.push(performance.now() - start);
    if (ids?.length !== DUE_ROOMS) throw new Error(`The store listed ${ids?.length} due rooms.`);
  }
  return percentile(times, 0.5);
}

export async function benchDue(): Promise<void> {
  heading('Looking for due rooms');
  for (const [kind, open] of [
    ['sqlite', sqliteRooms],
    ['redis', (url: string) => redisRooms(url, { prefix: 'roshambo' })],
  ] as const) {
    const databases = [await createDatabase(kind), await createDatabase(kind)] as const;
    const [few, many] = [open(databases[0].address), open(databases[1].address)];
    try {
      await Promise.all([fill(few, 100), fill(many, 100_000)]);
      const median = await takeTurns(15, {
        few: () => timeOfLook(few),
        many: () => timeOfLook(many),
      });
      report(
        `${kind}: among 100 idle rooms, in ms`,
        median((turn) => turn.few),
        3,
      );
      report(
        `${kind}: among 100,000, over that`,
        median((turn) => turn.many / turn.few),
        2,
        atMost(1.5),
      );
    } finally {
      await Promise.all([few.close(), many.close()]);
      for (const database of databases) await database.remove();
    }
  }
}
