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

test.each(KINDS)(
  'a list of 70,000 due rooms in %s is whole',
  { timeout: 2 * MINUTE },
  async (kind) => {
    const database = await createDatabase(kind, { appendonly: 'no' });
    const store = openStore(database.address);
    onTestFinished(() => store.close().then(database.remove));
    const ids = Array.from({ length: 70_000 }, (_, index) => `${index}`.padStart(6, '0'));
    const write = (id) => store.write(id, { version: 1, text: 'x', due: +id }, 10 * MINUTE);
    for (let start = 0; start < ids.length; start += 500) {
      await Promise.all(ids.slice(start, start + 500).map(write));
    }
    expect((await store.due(Date.now())).join()).toBe(ids.join());
  },
);
