import { expect, test, vi } from 'vitest';
import { readStream } from '../../client/read-stream.js';
import { cup, start } from '../../testing/bare-server.js';

test("any text is a room's id, and survives the stream's query", async () => {
  const ids = ['ada@example.com', 'auth0|123', ' a+b&play=%41#?/ ', '🪨'.repeat(200)];
  const { server } = start();
  for (const id of ids) await server.createRoom({ ...cup, id });
  const fetch = (url, init) => server.fetch(new Request(url, init));
  const rooms = ids.map((room) => ({ server: 'http://localhost/', key: 'ada', fetch, room }));
  const heard = new Set();
  readStream(rooms, new AbortController().signal, (update) => update && heard.add(update.room));
  await vi.waitFor(() => expect(heard).toEqual(new Set(ids)));
});

test.each(['', 'a'.repeat(201), 'a\n', 'a\0', 'a\x85', '\ud83e'])('%j is no id', async (id) => {
  await expect(start().server.createRoom({ ...cup, id })).rejects.toThrow(/^id: /);
});
