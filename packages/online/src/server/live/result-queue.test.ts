import { expect, test, vi } from 'vitest';
import { cup, start, wait } from '../../testing/bare-server.js';

test('a call that outlasts its claim does not make the results behind it come twice', async () => {
  vi.useFakeTimers();
  const maker = start({ onResult() {} });
  await maker.server.createRoom(cup);
  await maker.server.close();
  const { rooms } = maker;
  const { playMatch, post } = start({ rooms, onResult: undefined });
  for (let match = 1; match <= 10; match++) {
    await playMatch(match);
    for (const key of cup.players) await post(key, { action: 'rematch', match, round: 2 });
  }

  const { results } = start({
    rooms,
    onResult: ({ state }) =>
      new Promise((resolve) => setTimeout(resolve, state.allRounds.length === 1 ? 4500 : 200)),
  });
  await wait(20_000);
  expect(results().map(({ state }) => state.allRounds.length)).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
  ]);
});
