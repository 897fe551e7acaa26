import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { createDatabase, KINDS, openStore } from '../testing/databases.js';
import { until } from '../testing/players.js';

const MINUTE = 60_000;
/** An id may be any text of up to 200 characters. */
const ODD_ID = ` auth0|Ada@example.com:due {*} %_ '";\\ é😀 `.padEnd(200, '字');

describe.each(KINDS)('%s', (kind) => {
  let database, store;
  beforeAll(async () => {
    database = await createDatabase(kind);
    store = openStore(database.address);
  });
  afterAll(() => store.close().then(database.remove));

  test.each(['a', ODD_ID])('takes only the next version of %s, once, and tells', async (id) => {
    const listener = vi.fn();
    store.watch(listener);
    const text = `'; 😀`;
    const write = (version, text) => store.write(id, { version, text, due: 1 }, MINUTE);
    expect(await store.read(id)).toBeNull();
    expect(await write(2, 'early')).toBe(false);
    for (const version of [1, 2]) {
      const stored = await Promise.all([write(version, text), write(version, 'late')]);
      expect(stored).toEqual([true, false]);
    }
    expect([await store.read(id), await store.due(1)]).toEqual([{ version: 2, text }, [id]]);
    for (const other of [id.toUpperCase(), `${id}\0`]) expect(await store.read(other)).toBeNull();

    await store.write(id, { version: 3, text }, MINUTE);
    const heard = () => listener.mock.calls.filter(([room]) => room === id);
    await until(() => heard().length >= 3);
    expect(heard()).toEqual([1, 2, 3].map((version) => [id, version]));
  });

  test.each([Infinity, 1e30, 1e17])('keeps a room whose lifetime is %d', async (lifetime) => {
    const id = `kept-${lifetime}`;
    await store.write(id, { version: 1, text: 'x' }, MINUTE);
    expect(await store.write(id, { version: 2, text: 'y' }, lifetime)).toBe(true);
    expect(await store.read(id)).toEqual({ version: 2, text: 'y' });
    expect(await store.write(id, { version: 1, text: 'z' }, lifetime)).toBe(false);
  });

  test('forgets a room after the lifetime of its last write, and gives its id to a new one', async () => {
    await store.write('d', { version: 1, text: 'old' }, Infinity);
    await store.write('d', { version: 2, text: 'old', due: 1 }, 20);
    await until(async () => !(await store.read('d')));
    expect(await store.write('d', { version: 3, text: 'old' }, MINUTE)).toBe(false);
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

  test('lists all of 5,000 due rooms but those that have expired', async () => {
    const dues = Array.from({ length: 5000 }, (_, index) => index + 1);
    const write = (due) => store.write(`${due}`, { version: 1, text: 'x', due }, due % 2 || MINUTE);
    await Promise.all(dues.map(write));
    await until(async () => !(await store.read('4999')));
    expect(await store.due(Date.now())).toEqual(dues.filter((due) => due % 2 === 0).map(String));
  });
});
