import { expect, test, vi } from 'vitest';
import { cup, start, wait } from '../../testing/bare-server.js';
import { memoryRooms } from '../../testing/memory.js';

/** Opens both streams of 50 rooms. From then on a read takes a second, so all take over a tick. */
async function crowdOnSlowStore() {
  vi.useFakeTimers();
  const rooms = memoryRooms();
  const [read, watch] = [vi.fn(rooms.read), vi.fn()];
  const { server, stream } = start({ rooms: { ...rooms, read, watch } });
  for (let index = 0; index < 50; index++) {
    const id = await server.createRoom({ ...cup, id: `room-${index}` });
    for (const key of cup.players) await stream(key, `play=${id}`);
  }
  await wait();

  const reads = { ids: new Set(), now: 0, mostAtOnce: 0 };
  read.mockImplementation(async (id) => {
    reads.ids.add(id);
    reads.mostAtOnce = Math.max(reads.mostAtOnce, ++reads.now);
    await new Promise((resolve) => setTimeout(resolve, 1000));
    reads.now--;
    return rooms.read(id);
  });
  return { reads, sayNewsWasMissed: watch.mock.calls[0][0] };
}

test('open rooms are all read again, ten at a time, however far the ticks run ahead', async () => {
  const { reads } = await crowdOnSlowStore();
  await wait(20_000);
  expect(reads.ids.size).toBe(50);
  expect(reads.mostAtOnce).toBe(10);
});

test('they are read ten at a time when the store has missed news, too', async () => {
  const { reads, sayNewsWasMissed } = await crowdOnSlowStore();
  sayNewsWasMissed();
  await wait(2500);
  expect(reads.ids.size).toBe(30);
  expect(reads.mostAtOnce).toBe(10);
});
