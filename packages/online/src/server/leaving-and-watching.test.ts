import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createRoom, watchRoom } from '../client/index.js';
import { createDatabase, KINDS, openStore } from '../testing/databases.js';
import { serverInMemory } from '../testing/memory.js';
import { playRound, postOf, seatTwo, sit, until } from '../testing/players.js';

async function watch(options) {
  const source = await watchRoom(options);
  onTestFinished(source.close);
  return source;
}

describe.each(KINDS)('on %s', (kind) => {
  let database;
  beforeAll(async () => void (database = await createDatabase(kind)));
  afterAll(() => database.remove());

  function start(options?) {
    const [host, reach] = serverInMemory({ rooms: openStore(database.address), ...options });
    onTestFinished(host.close);
    const post = (key, body) => reach.fetch(reach.server, postOf(key, body));
    const stream = (key, query) =>
      reach.fetch(`${reach.server}?${query}`, { headers: { 'roshambo-key': key } });
    return { host, reach, post, stream };
  }

  describe('leaving', () => {
    test('an invitation gives nobody a win, and tells a newcomer that it is over', async () => {
      const { reach } = start();
      const room = await createRoom({ ...reach, key: 'ada', bestOf: 3 });
      const ada = await sit({ ...reach, room, key: 'ada' });
      await ada.leave();
      expect(ada.getState()).toMatchObject({ closed: { reason: 'left' }, winner: null });
      await expect(sit({ ...reach, room, key: 'grace' })).rejects.toMatchObject({
        code: 'room-full',
        isOver: true,
      });
    });

    test.each([
      ['a match gives it to the other seat', 3, 'player2', { player1: 0, player2: 1 }],
      ['a match that is over keeps its winner', 1, 'player1', { player1: 1, player2: 0 }],
      ['an endless game gives nobody a win', null, null, { player1: 0, player2: 0 }],
    ])('%s', async (_, bestOf, winner, matchesWon) => {
      const { host, reach } = start();
      const { room, ada, grace } = await seatTwo({ ...reach, bestOf });
      await playRound([ada, grace], 'rock', 'scissors');
      await (bestOf === 1 ? grace.rematch() : grace.pick('player2', 'rock'));
      await ada.leave();
      await until(() => grace.getState().closed);

      const end = { closed: { reason: 'left', by: 'player1' }, winner, matchesWon };
      const afterReload = await sit({ ...reach, room, key: 'ada' });
      expect(await host.getState(room)).toMatchObject(end);
      for (const source of [ada, grace, afterReload]) {
        expect(source.getState()).toMatchObject({
          ...end,
          canRematch: false,
          ownPick: null,
          wantsRematch: { player2: false },
        });
      }
    });

    test('is for good, and for players alone', async () => {
      const { host, reach, post } = start();
      const { room, ada, grace } = await seatTwo({ ...reach, bestOf: 3, spectators: true });
      expect((await post('eve', { action: 'leave', room })).status).toBe(403);
      await ada.leave();
      await grace.leave();
      await expect(grace.pick('player2', 'rock')).rejects.toMatchObject({ code: 'match-over' });
      await expect(grace.rematch()).rejects.toMatchObject({ code: 'match-over' });
      expect(await host.getState(room)).toMatchObject({
        closed: { by: 'player1' },
        winner: null,
      });
    });
  });

  describe('a watcher', () => {
    test('takes no seat and no pick, and follows the game to its close', async () => {
      const { reach } = start();
      const room = await createRoom({ ...reach, key: 'ada', spectators: true });
      const lin = await watch({ ...reach, room, key: 'lin' });
      const ada = await sit({ ...reach, room, key: 'ada' });
      const grace = await sit({ ...reach, room, key: 'grace' });
      await expect(lin.pick('player1', 'rock')).rejects.toMatchObject({ code: 'forbidden' });
      await expect(sit({ ...reach, room, key: 'lin' })).rejects.toMatchObject({ canWatch: true });
      await playRound([ada, grace], 'rock', 'paper');
      await ada.pick('player1', 'rock');
      await until(() => lin.getState().rounds.length && lin.getState().picked.player1);
      expect(lin.getState()).toMatchObject({ score: { player2: 1 }, ownPick: null });
      await grace.leave();
      await until(() => lin.getState().closed);
    });

    test('is refused past the limit, even from a hidden page, and players are not', async () => {
      const { reach, post } = start();
      const { room } = await seatTwo({ ...reach, spectators: true });
      const look = async (key, visible) =>
        (await post(key, { action: 'look', room, watch: true, visible })).status;
      for (let count = 0; count < 100; count++) expect(await look(`${count}`, true)).toBe(200);
      await expect(watch({ ...reach, room, key: 'lin' })).rejects.toMatchObject({
        code: 'too-many',
      });
      expect([await look('lin', false), await look('0', true)]).toEqual([429, 200]);
      expect((await sit({ ...reach, room, key: 'ada' })).seat).toBe('player1');
    });

    test('learns nothing of a full room without spectators, by any request', async () => {
      const { reach, post, stream } = start();
      const { room } = await seatTwo(reach);
      const answers = await Promise.all([
        post('eve', { action: 'look', room }),
        post('eve', { action: 'look', room, watch: true }),
        post('eve', { action: 'join', room }),
        ...['play', 'watch'].map((way) => stream('eve', `${way}=${room}`)),
      ]);
      expect(answers.map(({ status }) => status)).toEqual([409, 403, 409, 403, 403]);
      for (const answer of answers) expect(await answer.text()).not.toMatch(/Ada|Grace|rounds/);

      const own = await createRoom({ ...reach, key: 'eve' });
      const events = await stream('eve', `play=${own}&play=${room}&watch=${room}`);
      expect(await readUntil(events, '\n:\n')).not.toContain(room);
    });

    test('and whoever reads the invitation, get the same bytes whatever the waiting pick', async () => {
      const { reach, post, stream } = start();
      const whole = async (answer) => [await answer.text(), ...answer.headers];
      const received = [];
      for (const move of ['rock', 'paper', 'scissors']) {
        const room = await createRoom({ ...reach, key: 'ada', name: 'Ada', spectators: true });
        const events = await stream('lin', `watch=${room}`);
        await post('ada', { action: 'pick', room, seat: 'player1', move, match: 1, round: 1 });
        received.push({
          events: (await readUntil(events, '"picked":{"player1":true')).replaceAll(room, ''),
          watched: await whole(await post('lin', { action: 'look', room, watch: true })),
          invitation: await whole(await post('grace', { action: 'look', room })),
        });
      }
      expect(received).toEqual(Array(3).fill(received[0]));
      expect(JSON.parse(received[0].invitation[0])).toEqual({
        invitation: { from: 'Ada', bestOf: null, rules: expect.any(Object), isNamedByHost: false },
      });
    });
  });
});

/** A stream's text, to the end of the event that holds `mark`. */
async function readUntil(response, mark) {
  let text = '';
  for await (const piece of response.body.pipeThrough(new TextDecoderStream())) {
    text += piece;
    if (text.includes(mark)) return text;
  }
}
