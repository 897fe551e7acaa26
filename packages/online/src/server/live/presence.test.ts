import { expect, test, vi } from 'vitest';
import { RoomError } from '../../error.js';
import { cup, start, wait } from '../../testing/bare-server.js';
import { memoryRooms } from '../../testing/memory.js';

test('a mark that cannot be cleared is tried once for each read, and not in a loop', async () => {
  vi.useFakeTimers();
  const rooms = memoryRooms();
  const write = vi.fn(rooms.write);
  const adas = start({ rooms: { ...rooms, write } });
  await adas.server.createRoom(cup);
  await adas.stream('ada');
  await start({ rooms }).stream('grace');

  // Grace's process misses Ada. The refusals end, so that a loop would too.
  await wait(8000);
  write.mockClear();
  write.mockImplementation(async (...args) => {
    if (write.mock.calls.length > 100) return rooms.write(...args);
    throw new RoomError('server-error', 'The store is read-only.');
  });
  await wait(5000);
  expect(write.mock.calls.length).toBeGreaterThan(0);
  expect(write.mock.calls.length).toBeLessThan(10);
});
