import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Match } from './match.js';
import { judge } from '../rules.js';
import { randomStrategy } from '../strategies/random.js';
import { anyRules, friends, moveAt, playRound, refusal } from '../testing/helpers.js';

describe('a round', () => {
  test('against the computer is answered at once', () => {
    const match = new Match();
    expect(match.pick('player1', ' ROCK ')).toMatchObject({
      number: 1,
      moves: { player1: 'rock' },
    });
    expect(match.getState()).toMatchObject({
      bestOf: null,
      winsNeeded: null,
      players: {
        player1: { name: 'Player', isComputer: false },
        player2: { name: 'Computer', isComputer: true },
      },
    });
  });

  test('between people waits for both, in either order', () => {
    const match = friends();
    expect(match.pick('player2', 'paper')).toBeNull();
    expect(match.getState().picked).toEqual({ player1: false, player2: true });
    expect(match.pick('player1', 'rock')).toEqual({
      number: 1,
      moves: { player1: 'rock', player2: 'paper' },
      winner: 'player2',
    });
  });

  test('keeps a waiting pick secret', () => {
    const [rock, paper] = [friends(), friends()];
    rock.pick('player1', 'rock');
    paper.pick('player1', 'paper');
    expect(JSON.stringify([rock, rock.getState()])).toBe(JSON.stringify([paper, paper.getState()]));
  });

  test.each(['', 'lava', null, 'constructor'])('goes on after the second picks %j', (move) => {
    const match = friends();
    match.pick('player1', 'rock');
    expect(refusal(() => match.pick('player2', move)).code).toBe('invalid-move');
    expect(match.pick('player2', 'scissors').winner).toBe('player1');
  });

  test('refuses a second pick, an unknown seat and a pick for the computer', () => {
    const match = friends();
    match.pick('player1', 'rock');
    expect(refusal(() => match.pick('player1', 'paper')).code).toBe('already-picked');
    expect(refusal(() => match.pick('constructor', 'paper')).code).toBe('invalid-seat');
    expect(refusal(() => new Match().pick('player2', 'paper')).code).toBe('invalid-seat');
    expect(match.pick('player2', 'rock').winner).toBeNull();
  });

  test("checks the computer's move too", () => {
    const start = () => ({ choose: () => ({ move: 'lava' }), observe() {} });
    const match = new Match({ player2: { strategy: { name: 'broken', start } } });
    const before = match.getState();
    expect(refusal(() => match.pick('player1', 'rock')).code).toBe('invalid-move');
    expect(match.getState()).toBe(before);
  });
});

describe('a match', () => {
  test.each([0, -1, 2, 2.5, NaN, Infinity, '3', true])('cannot be best of %s', (bestOf) => {
    expect(refusal(() => new Match({ bestOf })).code).toBe('invalid-best-of');
    expect(refusal(() => new Match().rematch({ bestOf })).code).toBe('invalid-best-of');
  });

  test('needs rules made by defineRules', () => {
    expect(refusal(() => new Match({ rules: { a: { b: 'x' }, b: {} } })).code).toBe(
      'invalid-rules',
    );
  });

  test('takes no pick once it is over', () => {
    const match = friends({ bestOf: 1 });
    playRound(match, 'rock', 'scissors');
    expect(refusal(() => match.pick('player2', 'rock')).code).toBe('match-over');
  });

  test('leaves no point or pick to the rematch', () => {
    const match = friends({ bestOf: 1 });
    playRound(match, 'rock', 'scissors');
    match.rematch({ bestOf: 5 });
    playRound(match, 'rock', 'paper');
    match.pick('player1', 'rock');
    match.rematch();
    expect(match.getState()).toMatchObject({
      bestOf: 5,
      winsNeeded: 3,
      rounds: [],
      allRounds: [{ number: 1 }, { number: 1 }],
      score: { player1: 0, player2: 0 },
      picked: { player1: false, player2: false },
      matchesWon: { player1: 1, player2: 0 },
    });
  });

  test('is forgotten on reset, by the computer too', () => {
    const start = vi.fn(randomStrategy.start);
    const options = { bestOf: 3, player2: { strategy: { name: 'spy', start } } };
    const match = new Match(options);
    const fresh = match.getState();
    match.pick('player1', 'rock');
    match.rematch();
    expect(start).toHaveBeenCalledTimes(1);
    match.reset();
    expect(start).toHaveBeenCalledTimes(2);
    expect(match.getState()).toEqual(fresh);
  });
});

describe('names', () => {
  test('are trimmed, and a blank one gets the default', () => {
    const { players } = friends({ player1: { name: ' Ada ' }, player2: { name: ' ' } }).getState();
    expect([players.player1.name, players.player2.name]).toEqual(['Ada', 'Player 2']);
  });

  test('never make a person a computer', () => {
    const match = friends({ player2: { name: 'Computer' } });
    expect(match.pick('player1', 'rock')).toBeNull();
    expect(match.getState().players.player2.isComputer).toBe(false);
  });

  test('change without losing a waiting pick', () => {
    const match = friends();
    match.pick('player1', 'rock');
    match.rename('player2', 'Lin');
    expect(match.getState().players.player2.name).toBe('Lin');
    expect(match.pick('player2', 'paper').winner).toBe('player2');
  });
});

describe('the state', () => {
  test('is frozen throughout, and the same until something changes', () => {
    const match = friends();
    playRound(match, 'rock', 'paper');
    const frozen = (value) =>
      Object(value) !== value || (Object.isFrozen(value) && Object.values(value).every(frozen));
    expect(frozen(match.getState())).toBe(true);
    expect(match.getState()).toBe(match.getState());
    expect(match.getState().rounds).toBe(match.getState().rounds);
  });

  test('of an old snapshot stays as it was, even if first read later', () => {
    const match = friends();
    playRound(match, 'rock', 'paper');
    const old = match.getState();
    playRound(match, 'rock', 'rock');
    match.reset();
    expect([old.rounds.length, old.allRounds.length]).toEqual([1, 1]);
  });

  test('reaches a subscriber once for each change, until it leaves', () => {
    const match = new Match();
    const listener = vi.fn();
    const leave = match.subscribe(listener);
    match.pick('player1', 'rock');
    leave();
    match.pick('player1', 'rock');
    expect(listener).toHaveBeenCalledTimes(1);
  });
});

describe('for any game', () => {
  const pairs = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 40, size: 'max' });

  test('the score is the rounds won, and the match ends exactly at winsNeeded', () => {
    fc.assert(
      fc.property(anyRules, fc.constantFrom(null, 1, 3, 5, 9), pairs, (rules, bestOf, picks) => {
        const match = friends({ rules, bestOf });
        const needed = bestOf === null ? Infinity : Math.floor(bestOf / 2) + 1;
        const won = { player1: 0, player2: 0 };
        for (const [i, j] of picks) {
          const [a, b] = [moveAt(rules, i), moveAt(rules, j)];
          playRound(match, a, b);
          if (a !== b) won[judge(rules, a, b) === 'win' ? 'player1' : 'player2']++;
          const winner = Object.keys(won).find((seat) => won[seat] === needed) ?? null;
          expect(match.getState()).toMatchObject({ score: won, winner });
          if (winner) break;
        }
      }),
    );
  });

  test('a refused call changes nothing', () => {
    const seat = fc.constantFrom('player1', 'player2', 'nobody');
    const move = fc.oneof(fc.constantFrom('rock', 'paper', 'scissors'), fc.anything());
    const call = fc.oneof(
      { weight: 9, arbitrary: fc.tuple(fc.constant('pick'), seat, move) },
      fc.tuple(fc.constant('rematch'), fc.record({ bestOf: fc.integer({ min: -1, max: 4 }) })),
    );
    const calls = fc.array(call, { maxLength: 60, size: 'max' });
    fc.assert(
      fc.property(calls, fc.constantFrom({}, undefined), (script, player2) => {
        const options = { bestOf: 1, seed: 1, player2 };
        // The twin gets only the accepted calls, which shows up hidden changes too.
        const [match, twin] = [new Match(options), new Match(options)];
        for (const [method, ...args] of script) {
          const before = match.getState();
          try {
            match[method](...args);
            twin[method](...args);
          } catch (error) {
            expect(error.name).toBe('RoshamboError');
            expect(match.getState()).toBe(before);
          }
          expect(match.getState()).toEqual(twin.getState());
        }
      }),
    );
  });
});

describe('misuse', () => {
  test('a listener that throws stops no other', () => {
    const match = new Match();
    const later = vi.fn();
    match.subscribe(() => {
      throw new Error('Mine');
    });
    match.subscribe(later);
    expect(() => match.pick('player1', 'rock')).toThrow('Mine');
    expect(later).toHaveBeenCalledTimes(1);
  });

  test.each(['choose', 'observe'])('a strategy cannot change the game from %s', (method) => {
    const codes = [];
    const changes = [
      () => match.pick('player1', 'rock'),
      () => match.rematch(),
      () => match.reset(),
      () => match.load(match.toJSON()),
    ];
    const start = (rules) => ({
      ...randomStrategy.start(rules),
      [method]() {
        codes.push(...changes.map((change) => refusal(change).code));
        return { move: 'rock' };
      },
    });
    const match = new Match({ player2: { strategy: { name: 'meddler', start } } });
    match.pick('player1', 'paper');
    expect(codes).toEqual(Array(4).fill('invalid-strategy'));
    expect(match.getState().rounds).toHaveLength(1);
  });

  test.each([null, NaN])('a seed of %s is no seed', (seed) => {
    vi.spyOn(Math, 'random').mockReturnValueOnce(0).mockReturnValueOnce(0.9);
    const moves = [0, 1].map(() => new Match({ seed }).pick('player1', 'rock').moves.player2);
    expect(moves).toEqual(['rock', 'scissors']);
  });

  test.each([
    [{ player2: { strategy: 'learning' } }, 'invalid-strategy', '"learning" is not a strategy'],
    [{ bestOf: '3' }, 'invalid-best-of', '"3" is text'],
  ])('%j names its fault', (options, code, cause) => {
    expect(refusal(() => new Match(options))).toMatchObject({
      code,
      message: expect.stringContaining(cause),
    });
  });
});
