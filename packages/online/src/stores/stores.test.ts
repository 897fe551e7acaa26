import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { createDatabase, KINDS, openStore } from '../testing/databases.js';
import { until } from '../testing/players.js';

const MINUTE = 60_000;

describe.each(KINDS)('%s', (kind) => {
  let database, store;
  beforeAll(async () => {
    database = await createDatabase(kind);
    store = openStore(database.address);
  });
  afterAll(() => store.close().then(database.remove));

  test('takes only the next version, and only from one writer', async () => {
    const write = (version, text) => store.write('a', { version, text }, MINUTE);
    expect(await store.read('a')).toBeNull();
    expect(await write(2, 'early')).toBe(false);
    for (const version of [1, 2]) {
      expect(await Promise.all([write(version, `'; 😀`), write(version, 'late')])).toEqual([
        true,
        false,
      ]);
    }
    expect(await store.read('a')).toEqual({ version: 2, text: `'; 😀` });
  });

  test('tells of each write that went through', async () => {
    const listener = vi.fn();
    store.watch(listener);
    for (const version of [1, 1, 2]) await store.write('b', { version, text: 'x' }, MINUTE);
    const heard = () => listener.mock.calls.filter(([id]) => id === 'b');
    await until(() => heard().length >= 2);
    expect(heard()).toEqual([
      ['b', 1],
      ['b', 2],
    ]);
  });

  test('forgets a room after the lifetime of its last write', async () => {
    await store.write('c', { version: 1, text: 'x' }, MINUTE);
    await store.write('c', { version: 2, text: 'x' }, 20);
    await until(async () => !(await store.read('c')));
    expect(await store.write('c', { version: 3, text: 'x' }, MINUTE)).toBe(false);
  });
});
