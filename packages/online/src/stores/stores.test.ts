import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createDatabase, KINDS, openStore } from '../testing/databases.js';
import { serverInMemory } from '../testing/memory.js';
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

  test.each([Infinity, 1e30, 1e17])('keeps a room whose lifetime is %d', async (lifetime) => {
    const id = `kept-${lifetime}`;
    await store.write(id, { version: 1, text: 'x' }, MINUTE);
    expect(await store.write(id, { version: 2, text: 'y' }, lifetime)).toBe(true);
    expect(await store.read(id)).toEqual({ version: 2, text: 'y' });
    expect(await store.write(id, { version: 1, text: 'z' }, lifetime)).toBe(false);

    await store.write(id, { version: 3, text: 'x' }, 20);
    await until(async () => !(await store.read(id)));
  });

  test('serves a server whose idleDays is Infinity', async () => {
    const rooms = openStore(database.address);
    const [server] = serverInMemory({ rooms, limits: { idleDays: Infinity } });
    onTestFinished(server.close);
    expect((await server.getState(await server.createRoom())).rounds).toEqual([]);
  });

  test('gives the id of an expired room to a new one', async () => {
    await store.write('d', { version: 1, text: 'old' }, MINUTE);
    await store.write('d', { version: 2, text: 'old', due: 1 }, 20);
    await until(async () => !(await store.read('d')));
    expect(await store.write('d', { version: 1, text: 'new' }, MINUTE)).toBe(true);
    expect(await store.read('d')).toEqual({ version: 1, text: 'new' });
    expect(await store.due(Date.now())).toEqual([]);
  });

  test('lists the rooms whose last write is due, earliest first', async () => {
    const now = Date.now();
    const write = (id, version, due?) => store.write(id, { version, text: 'x', due }, MINUTE);
    await Promise.all([write('e', 1, now), write('f', 1, now - 1), write('g', 1, now + 1)]);
    expect(await store.due(now)).toEqual(['f', 'e']);

    await Promise.all([write('e', 2), write('f', 2, now + 2), write('g', 1, 1)]);
    expect(await store.due(now)).toEqual([]);
    expect(await store.due(now + 2)).toEqual(['g', 'f']);
    await Promise.all([write('f', 3), write('g', 2)]);
  });

  test('does not list due rooms that have expired, however many', async () => {
    const room = { version: 1, text: 'x', due: 1 };
    await Promise.all(Array.from({ length: 2000 }, (_, i) => store.write(`h${i}`, room, 1)));
    await store.write('i', { ...room, due: 2 }, MINUTE);
    await until(async () => !(await store.read('h1999')));
    expect(await store.due(Date.now())).toEqual(['i']);
  });
});

describe.each(KINDS)('a long list of due rooms in %s', (kind) => {
  /** A new store of `count` rooms, and their ids in the order of writing. */
  async function fill(count, dueOf) {
    const database = await createDatabase(kind, { appendonly: 'no' });
    const store = openStore(database.address);
    onTestFinished(() => store.close().then(database.remove));
    const ids = Array.from({ length: count }, (_, index) => `${index}`.padStart(6, '0'));
    const write = (id) => store.write(id, { version: 1, text: 'x', due: dueOf(+id) }, 10 * MINUTE);
    for (let start = 0; start < count; start += 500) {
      await Promise.all(ids.slice(start, start + 500).map(write));
    }
    return { store, ids };
  }

  test('is whole at 70,000', { timeout: 2 * MINUTE }, async () => {
    const { store, ids } = await fill(70_000, (index) => Math.min(index, 5000));
    expect((await store.due(Date.now())).join()).toBe(ids.join());
  });

  test.each([1, 7, 1000, 1900])('is in order when %i fall due at a time', async (together) => {
    const dueOf = (index) => 10_000 - Math.floor(index / together);
    const { store, ids } = await fill(4000, dueOf);
    const due = ids.filter((id) => dueOf(+id) < 10_000).sort((a, b) => dueOf(+a) - dueOf(+b));
    expect(await store.due(9999)).toEqual(due);
  });

  test.each([1, 150, 1200])('misses none while rooms leave it, %i at a time', async (count) => {
    const { store, ids } = await fill(8000, () => 1);
    const leaving = ids.slice(0, 4000);
    let listed;
    const listing = store.due(Date.now()).then((due) => (listed = due));
    const leave = (id) => store.write(id, { version: 2, text: 'x' }, MINUTE);
    while (!listed && leaving.length) await Promise.all(leaving.splice(0, count).map(leave));
    await listing;
    expect(listed.filter((id) => +id >= 4000)).toEqual(ids.slice(4000));
    expect(new Set(listed).size).toBe(listed.length);
  });

  test.runIf(kind === 'redis')('lets a write through before it ends', async () => {
    const { store } = await fill(5000, () => 1);
    const listing = store.due(Date.now());
    const write = store.write('other', { version: 1, text: 'x' }, MINUTE);
    expect(await Promise.race([listing, write])).toBe(true);
    await listing;
  });
});
