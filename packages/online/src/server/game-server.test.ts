import { serve } from '@hono/node-server';
import { Match } from '@roshambo/core/vanilla';
import fc from 'fast-check';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createRoom } from '../client/index.js';
import { createDatabase, KINDS, openStore } from '../testing/databases.js';
import { identify } from '../testing/memory.js';
import { agreeRematch, playRound, rawPost, seatTwo, sit, until } from '../testing/players.js';
import { createGameServer } from './index.js';

const codeOf = (promise) =>
  promise.then(
    () => 'accepted',
    (error) => error.code,
  );
const answerOf = async (request) => {
  const response = await request;
  return [response.status, (await response.json()).code];
};
const movesIn = ({ allRounds }) =>
  allRounds.map(({ moves }) => `${moves.player1} ${moves.player2}`);
const firstPick = (room, move = 'rock') => ({
  action: 'pick',
  room,
  seat: 'player1',
  move,
  match: 1,
  round: 1,
});
const stream = (server, room, key) =>
  fetch(`${server}?play=${room}`, { headers: { 'roshambo-key': key } });

describe.each(KINDS)('on %s', (kind) => {
  let database;
  beforeAll(async () => void (database = await createDatabase(kind)));
  afterAll(() => database.remove());

  async function start(options?) {
    const rooms = openStore(database.address);
    const host = createGameServer({ rooms, identify, ...options });
    const http = serve({ fetch: host.fetch, hostname: '127.0.0.1', port: 0 });
    await once(http, 'listening');
    onTestFinished(async () => {
      await host.close();
      http.close().closeAllConnections();
    });
    return { host, rooms, server: `http://127.0.0.1:${http.address().port}/any/path` };
  }

  describe('play', () => {
    test('a match, a rematch that needs both, and a return to a waiting pick', async () => {
      const { server, host, rooms } = await start();
      const { room, ada, grace } = await seatTwo({ server, bestOf: 1, rules: 'lizard-spock' });
      await playRound([ada, grace], 'spock', 'lizard');
      await ada.rematch();
      await until(() => grace.getState().wantsRematch.player1);
      expect(grace.getState().winner).toBe('player2');
      await agreeRematch([ada, grace]);
      await ada.pick('player1', 'rock');

      const again = await sit({ server, room, key: 'ada' });
      expect(again.getState()).toMatchObject(await host.getState(room));
      expect(again.getState()).toMatchObject({
        players: { player1: { name: 'Ada' }, player2: { name: 'Grace' } },
        picked: { player1: true, player2: false },
        matchesWon: { player2: 1 },
        rounds: [],
        connected: true,
      });
      const { save } = JSON.parse((await rooms.read(room)).text);
      const loaded = new Match({ rules: save.rules });
      loaded.load(save);
      expect(movesIn(loaded.getState())).toEqual(['spock lizard']);
    });

    test('a room of format 1 opens whole, and keeps all that it had when it is written', async () => {
      const { server, rooms } = await start();
      const text = readFileSync(new URL('fixtures/room-1.json', import.meta.url), 'utf8');
      await rooms.write('fixture', { version: 1, text }, 60_000);
      const grace = await sit({ server, room: 'fixture', key: 'grace' });
      await grace.rename('Lin');
      expect(JSON.parse((await rooms.read('fixture')).text)).toMatchObject({
        ...JSON.parse(text.replace('Grace', 'Lin')),
        format: 3,
        score: { player1: 0, player2: 1 },
      });
      await grace.pick('player2', 'rock');
      expect(movesIn(grace.getState())).toEqual([
        'rock scissors',
        'paper paper',
        'paper rock',
        'paper scissors',
        'paper rock',
      ]);
      expect(grace.getState().matchesWon).toEqual({ player1: 1, player2: 0 });
    });

    test('the computer learns, and owes nothing to Math.random', async () => {
      const { server } = await start();
      vi.spyOn(Math, 'random').mockReturnValue(0);
      const answersOf = async (opponent) => {
        const ada = await sit({
          server,
          key: 'ada',
          room: await createRoom({ server, key: 'ada', opponent }),
        });
        for (let i = 0; i < 60; i++) await ada.pick('player1', 'rock');
        return ada.getState().rounds.map((round) => round.moves.player2);
      };
      expect(new Set(await answersOf('random')).size).toBe(3);
      expect((await answersOf('learning')).slice(-10)).toEqual(Array(10).fill('paper'));
    });

    test('a request that is repeated, or comes late, changes nothing', async () => {
      const { server, rooms } = await start();
      const { room, ada, grace } = await seatTwo({ server, bestOf: 1 });
      const expectNoChange = async (...bodies) => {
        const before = await rooms.read(room);
        for (const body of bodies) expect((await rawPost(server, 'ada', body)).status).toBe(200);
        expect(await rooms.read(room)).toEqual(before);
      };
      const rematch = { action: 'rematch', room, match: 1, round: 2 };
      await ada.pick('player1', 'rock');
      await expectNoChange(firstPick(room));
      await playRound([grace], 'paper');
      await rawPost(server, 'ada', rematch);
      await expectNoChange(firstPick(room), rematch);
      await grace.rematch();
      await expectNoChange(firstPick(room), firstPick(room, 'paper'), rematch);
    });

    test('a pick whose answer is cut off is sent again, and played once', async () => {
      const { server, host } = await start();
      let cuts = 2;
      const flaky = async (url, init) => {
        // A stream would show that the pick had been played, and so spare the second try.
        if (!init.body) throw new TypeError('No stream');
        const response = await fetch(url, init);
        if (init.body?.includes('"pick"') && cuts-- > 0) throw new TypeError('Cut off');
        return response;
      };
      const room = await createRoom({ server, key: 'ada', opponent: 'random' });
      await (await sit({ server, room, key: 'ada', fetch: flaky })).pick('player1', 'rock');
      expect([cuts, (await host.getState(room)).rounds.length]).toEqual([-1, 1]);
    });

    test('the other seat receives the same bytes, whatever the waiting pick', async () => {
      const { server } = await start();
      const received = [];
      for (const move of ['rock', 'paper', 'scissors']) {
        const { room, ada } = await seatTwo({ server });
        const events = (await stream(server, room, 'grace')).body
          .pipeThrough(new TextDecoderStream())
          .getReader();
        const read = async () => (await events.read()).value.replaceAll(room, '');
        const before = await read();
        await ada.pick('player1', move);
        const answer = await rawPost(server, 'grace', { action: 'join', room });
        const headers = [...answer.headers].filter(([name]) => name !== 'date');
        received.push([before, await read(), await answer.text(), headers]);
        await events.cancel();
      }
      expect(received[0][1]).toContain('"picked":{"player1":true');
      expect(received).toEqual(Array(3).fill(received[0]));
    });

    test('names stay text, and keys are not stored', async () => {
      const { server, rooms } = await start();
      const { room, ada, grace } = await seatTwo({ server });
      const name = `<b>'";\n\ndata: {}\u0000\ud800\u2028$&`;
      await ada.rename(name);
      await until(() => grace.getState().players.player1.name === name);
      expect((await rooms.read(room)).text).not.toContain('"ada"');
    });
  });

  describe('refuses', () => {
    test('a key that is short enough to guess, unless the host has a sign-in', async () => {
      const { server, host } = await start({ identify: undefined });
      const players = ['ada', 'k'.repeat(16)];
      const room = await host.createRoom({ players, bestOf: 1 });
      for (const key of ['ada', 'k'.repeat(15)]) {
        const refusal = await rawPost(server, key, { action: 'leave', room });
        expect((await refusal.json()).message).toMatch(/^key: Use 16/);
      }
      expect((await sit({ server, room, key: players[1] })).getState().closed).toBeNull();
    });

    test.each([
      ['closesAt: A browser may not', { closesAt: new Date() }],
      ['players: A browser may not', { players: ['ada'] }],
      ['id: A browser may not', { id: 'cup' }],
      ['pickSeconds: Give 5 or more', { pickSeconds: 4.9 }],
    ])("a browser's room, by name: %s", async (message, settings) => {
      await expect(createRoom({ server: (await start()).server, ...settings })).rejects.toThrow(
        message,
      );
    });

    test('a POST that a redirect has made a GET, by that cause', async () => {
      const { server } = await start();
      const redirected = (url, { headers }) => fetch(url, { headers });
      await expect(createRoom({ server, key: 'ada', fetch: redirected })).rejects.toMatchObject({
        code: 'bad-request',
        message: expect.stringContaining('redirected'),
      });
    });

    test('a rematch in a room that a browser made without one', async () => {
      const { ada } = await seatTwo({ server: (await start()).server, rematch: false });
      expect(await codeOf(ada.rematch())).toBe('forbidden');
    });

    test('strangers, the other seat, a second pick and an early rematch', async () => {
      const { server } = await start();
      const { room, ada } = await seatTwo({ server, bestOf: 3 });
      expect(await codeOf(sit({ server, room, key: 'eve' }))).toBe('room-full');
      expect(await codeOf(sit({ server, room: `${room}-_`, key: 'ada' }))).toBe('no-room');
      for (const key of ['eve', '']) {
        expect(await answerOf(rawPost(server, key, firstPick(room)))).toEqual([403, 'forbidden']);
        expect(await answerOf(stream(server, room, key))).toEqual([403, 'forbidden']);
      }
      expect(await codeOf(ada.pick('player2', 'rock'))).toBe('forbidden');
      expect(await codeOf(ada.pick('player1', 'lava'))).toBe('invalid-move');
      expect(await codeOf(ada.rematch())).toBe('bad-request');
      expect(await answerOf(rawPost(server, 'ada', { ...firstPick(room), round: 2 }))).toEqual([
        400,
        'bad-request',
      ]);
      await ada.pick('player1', 'rock');
      expect(await codeOf(ada.pick('player1', 'paper'))).toBe('already-picked');
    });

    test('all but one of those who race for the last seat, and seats nobody for a GET', async () => {
      const { server } = await start();
      const room = await createRoom({ server, key: 'ada' });
      expect((await stream(server, room, 'preview')).status).toBe(403);
      const codes = await Promise.all(
        [...'abcdef'].map((key) => codeOf(sit({ server, room, key }))),
      );
      expect(codes.sort()).toEqual(['accepted', ...Array(5).fill('room-full')]);
    });

    test('other origins, unless listed, and a POST that a form could send', async () => {
      const listed = 'https://listed.example';
      const { server } = await start({ origins: [`${listed}/`], onError() {} });
      const create = (headers) => rawPost(server, 'ada', { action: 'create' }, headers);
      for (const origin of ['https://other.example', 'null']) {
        expect(await answerOf(create({ origin }))).toEqual([403, 'forbidden']);
      }
      expect((await create({ origin: new URL(server).origin })).status).toBe(200);
      expect((await create({ origin: listed })).headers.get('access-control-allow-origin')).toBe(
        listed,
      );
      const preflight = await fetch(server, {
        method: 'OPTIONS',
        headers: { origin: listed, 'access-control-request-headers': 'roshambo-key' },
      });
      expect(preflight.headers.get('access-control-allow-headers')).toBe('roshambo-key');
      expect(await answerOf(create({ 'content-type': 'text/plain' }))).toEqual([
        415,
        'bad-request',
      ]);
    });

    test('every way round a prize: a room of your own, a second seat, a second try', async () => {
      const identify = (request) => request.headers.get('x-user');
      const { server, host } = await start({ identify, canCreate: () => false });
      const as = (user) => ({
        server,
        fetch: (url, init) => fetch(url, { ...init, headers: { ...init.headers, 'x-user': user } }),
      });
      const room = await host.createRoom({
        bestOf: 1,
        opponent: 'random',
        players: ['ada'],
        rematch: false,
      });
      expect(await codeOf(createRoom(as('ada')))).toBe('forbidden');
      expect(await codeOf(sit({ server, room, key: 'ada' }))).toBe('forbidden');
      expect(await codeOf(sit({ ...as('eve'), room }))).toBe('room-full');
      const ada = await sit({ ...as('ada'), room });
      while (!ada.getState().winner) await ada.pick('player1', 'rock');
      expect(await codeOf(ada.rematch())).toBe('forbidden');
      expect(await codeOf(ada.pick('player1', 'rock'))).toBe('match-over');
    });

    test('any damaged body with a 4xx that names the cause', async () => {
      const { server } = await start();
      const { room } = await seatTwo({ server });
      const bodies = fc.constantFrom(
        firstPick(room),
        { action: 'join', room, name: 'Ada', known: 0 },
        { action: 'rematch', room, match: 1, round: 1 },
        { action: 'create', bestOf: 3, rules: 'classic', opponent: 'random', name: 'Ada' },
      );
      const junk = fc.oneof(
        fc.jsonValue(),
        fc.constantFrom('constructor', '__proto__', '\0', -1, 1e99),
      );
      const mistyped = fc.tuple(bodies, fc.nat(), junk).map(([body, index, value]) => {
        const fields = Object.keys(body);
        return JSON.stringify({ ...body, [fields[index % fields.length]]: value });
      });
      const cut = fc
        .tuple(bodies, fc.nat(30))
        .map(([body, end]) => JSON.stringify(body).slice(0, end));
      const oversized = bodies.map((body) => JSON.stringify(body).padEnd(4097));
      const cause =
        /^(The body|action|room|known|match|round|seat|move|name|bestOf|rules|opponent)\b|valid move|no such room|Best of|not started|not over|have picked/;
      const statuses = new Set();
      await fc.assert(
        fc.asyncProperty(fc.oneof(mistyped, mistyped, cut, oversized, fc.json()), async (body) => {
          const response = await rawPost(server, 'ada', body);
          const { message } = await response.json();
          statuses.add(response.status);
          if (!response.ok) expect(message).toMatch(cause);
        }),
        { numRuns: 600 },
      );
      expect([...statuses].sort()).toEqual([200, 400, 404, 413]);
    });
  });

  describe('limits', () => {
    test('a body of 4 kB, whether or not its length is stated, and a name of 40', async () => {
      const { server } = await start();
      const body = (length) => '{"action":"create"}'.padEnd(length);
      const inChunks = (text) =>
        fetch(server, {
          method: 'POST',
          headers: { 'content-type': 'application/json', 'roshambo-key': 'ada' },
          body: new Blob([text]).stream(),
          duplex: 'half',
        });
      for (const send of [(text) => rawPost(server, 'ada', text), inChunks]) {
        expect([(await send(body(4096))).status, (await send(body(4097))).status]).toEqual([
          200, 413,
        ]);
      }
      const named = (length) => codeOf(createRoom({ server, name: '😀'.repeat(length) }));
      expect([await named(40), await named(41)]).toEqual(['accepted', 'bad-request']);
    });

    test('10,000 rounds, after which the room can still be read', async () => {
      const { server, rooms } = await start({ limits: { rounds: undefined } });
      const room = await createRoom({ server, key: 'ada', opponent: 'random' });
      const stored = JSON.parse((await rooms.read(room)).text);
      Object.assign(stored.save, { matches: [[null, 9999]], rounds: '00'.repeat(9999) });
      await rooms.write(room, { version: 2, text: JSON.stringify(stored) }, 60_000);
      const ada = await sit({ server, room, key: 'ada' });
      await ada.pick('player1', 'rock');
      expect(await codeOf(ada.pick('player1', 'rock'))).toBe('too-many');
      expect((await sit({ server, room, key: 'ada' })).getState().rounds).toHaveLength(10_000);
    });

    test('8 streams for a seat, past which the oldest closes', async () => {
      const { server } = await start();
      const room = await createRoom({ server, key: 'ada' });
      const ended = [];
      for (let i = 0; i < 9; i++) {
        (await stream(server, room, 'ada')).text().then(
          () => ended.push(i),
          () => {},
        );
      }
      await until(() => ended.length);
      expect(ended).toEqual([0]);
    });

    test('30 idle days', async () => {
      const { server, rooms } = await start();
      const write = vi.spyOn(rooms, 'write');
      await createRoom({ server });
      expect(write.mock.calls[0][2]).toBe(30 * 24 * 3600 * 1000);

      const hasty = await start({ limits: { idleDays: 20 / 86_400_000 } });
      const room = await createRoom({ server: hasty.server });
      await until(async () => (await codeOf(hasty.host.getState(room))) === 'no-room');
    });
  });

  test('streams that close leave nothing that listens to their room', async () => {
    const { server, rooms, host } = await start();
    const room = await createRoom({ server, key: 'ada' });
    const streams = await Promise.all([1, 2, 3].map(() => stream(server, room, 'ada')));
    await Promise.all(streams.map(({ body }) => body.cancel()));
    await until(async () => (await rooms.read(room)).text.includes('"away"'));
    await host.getState(room);

    const { version, text } = await rooms.read(room);
    const read = vi.spyOn(rooms, 'read');
    const heard = new Promise((resolve) => rooms.watch(resolve));
    expect(await rooms.write(room, { version: version + 1, text }, 60_000)).toBe(true);
    await heard;
    expect(read).not.toHaveBeenCalled();
  });
});
