import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classic, defineRules, judge, lizardSpock, parseMove } from './rules.js';
import { learningStrategy, Match } from './vanilla.js';
import { anyRules, balanced, friends, moveAt, playRound, refusal } from './testing/helpers.js';

describe('judge', () => {
  test.each([
    ['rock', 'scissors lizard'],
    ['paper', 'rock spock'],
    ['scissors', 'paper lizard'],
    ['lizard', 'paper spock'],
    ['spock', 'rock scissors'],
  ])('%s beats %s', (move, losers) => {
    const beaten = lizardSpock.moves.filter((other) => judge(lizardSpock, move, other) === 'win');
    expect(beaten.join(' ')).toBe(losers);
  });

  test('classic is Lizard Spock without its two extra moves', () => {
    expect(classic.moves).toEqual(['rock', 'paper', 'scissors']);
    for (const a of classic.moves) {
      for (const b of classic.moves) expect(judge(classic, a, b)).toBe(judge(lizardSpock, a, b));
    }
  });

  test('is antisymmetric, and ties only equal moves', () => {
    const opposite = { win: 'lose', lose: 'win', tie: 'tie' };
    fc.assert(
      fc.property(anyRules, fc.nat(), fc.nat(), (rules, i, j) => {
        const [a, b] = [moveAt(rules, i), moveAt(rules, j)];
        expect(judge(rules, b, a)).toBe(opposite[judge(rules, a, b)]);
        expect(judge(rules, a, b) === 'tie').toBe(a === b);
      }),
    );
  });

  test('reads and checks both moves', () => {
    expect(judge(classic, ' Rock ', 'ROCK')).toBe('tie');
    expect(refusal(() => judge(classic, 'rock', 'lava')).code).toBe('invalid-move');
    expect(refusal(() => judge(classic, 'lava', 'lava')).code).toBe('invalid-move');
  });
});

describe('parseMove', () => {
  test.each(['rock', ' Rock ', 'ROCK', '\trock\n'])('reads %j as rock', (input) => {
    expect(parseMove(classic, input)).toBe('rock');
  });

  test.each([
    [''],
    [null],
    [undefined],
    ['constructor'],
    [0],
    [['rock']],
    [Symbol()],
    [Object.create(null)],
  ])('refuses bad input %#', (input) => {
    expect(refusal(() => parseMove(classic, input)).code).toBe('invalid-move');
  });

  test.each([
    ['IRMAK', 'ırmak'],
    ['İP', 'ip'],
    ['tas\u0327', 'taş'],
    ['TAS\u0327', 'taş'],
    ['STRASSE', 'straße'],
    ['Caf\u00e9', 'cafe\u0301'],
    ['KIR', 'kir'],
    ['Kır', 'kır'],
  ])('reads %s as %s', (input, move) => {
    const moves = ['ip', 'ırmak', 'taş', 'straße', 'cafe\u0301', 'kır', 'kir'];
    expect(parseMove({ moves, beats: {} }, input)).toBe(move);
  });

  test('names the value and what would be right', () => {
    expect(refusal(() => parseMove(classic, 'lava')).message).toBe(
      'Sorry, "lava" is not a valid move. Choose rock, paper or scissors.',
    );
  });
});

describe('defineRules', () => {
  test.each([
    [{ a: { a: 'x', b: 'x' }, b: {} }, '"a" beats itself'],
    [{ a: { b: 'x' }, b: { a: 'x' } }, '"a" and "b" beat each other'],
    [{ a: { c: 'x' }, b: {} }, '"a" beats unknown move "c"'],
    [{ a: { toString: 'x' }, b: {} }, 'unknown move "toString"'],
    [{ a: {}, b: {} }, '"a" and "b" need a winner'],
    [{ a: { A: 'x' }, A: {} }, '"a" and "A" differ only by case'],
    [{ 'a ': { b: 'x' }, b: {} }, '"a " is blank or has spaces'],
    [{ a: ['b'], b: {} }, '"a" needs an object'],
    [{ a: { b: true }, b: {} }, '"a" needs a verb for "b"'],
    [{ a: {} }, '2 to 101 moves, not 1'],
    [null, '2 to 101 moves, not 0'],
  ])('refuses %j', (table, cause) => {
    const error = refusal(() => defineRules(table));
    expect(error.code).toBe('invalid-rules');
    expect(error.message).toContain(cause);
  });

  test.each([classic, lizardSpock])(
    'accepts the built-in rules of $moves.length moves',
    (rules) => {
      expect(defineRules(rules.beats)).toEqual(rules);
    },
  );

  test('takes 101 moves and no more', () => {
    expect(balanced(101).moves).toHaveLength(101);
    expect(refusal(() => balanced(102)).message).toContain('not 102');
  });

  test('treats the names that objects inherit as any other', () => {
    const rules = defineRules({
      constructor: { ['__proto__']: 'builds' },
      ['__proto__']: { toString: 'hides' },
      toString: { constructor: 'prints' },
    });
    expect(judge(rules, 'constructor', '__proto__')).toBe('win');
    expect(judge(rules, '__proto__', 'constructor')).toBe('lose');
    expect(judge(rules, 'constructor', 'TOSTRING')).toBe('lose');
  });

  test('keeps its own copy of the table', () => {
    const table = { a: { b: 'x' }, b: {} };
    const rules = defineRules(table);
    delete table.a.b;
    expect(judge(rules, 'a', 'b')).toBe('win');
  });
});

describe('pairs that tie', () => {
  const table = { a: { b: 'x' }, b: { c: 'x' }, c: { d: 'x' }, d: { a: 'x' } };
  const rules = defineRules(table, { undecided: 'tie' });

  test('are allowed on request, and outlast a save and a trip through JSON', () => {
    expect(refusal(() => defineRules(table)).message).toContain('need a winner');
    expect(rules.moves.map((move) => judge(rules, 'a', move))).toEqual([
      'tie',
      'win',
      'tie',
      'lose',
    ]);
    const [match, copy] = [rules, structuredClone(rules)].map((each) => friends({ rules: each }));
    playRound(match, 'a', 'c');
    copy.load(JSON.stringify(match));
    expect(copy.getState().rounds).toMatchObject([{ winner: null }]);
  });

  test('still cannot beat each other', () => {
    const both = () => defineRules({ a: { b: 'x' }, b: { a: 'x' } }, { undecided: 'tie' });
    expect(refusal(both).message).toContain('beat each other');
  });

  test('are learned, and a switch between them is not called a repeat', () => {
    const match = new Match({ rules, seed: 1, player2: { strategy: learningStrategy } });
    const rounds = Array.from({ length: 60 }, (_, i) => match.pick('player1', 'ac'[i % 2]));
    expect(rounds.slice(-20).every((round) => round.winner === 'player2')).toBe(true);
    expect(rounds.filter((round) => round.forecast.reason.change)).toEqual([]);
  });
});

test.each([
  [{ rock: ['scissors'], paper: ['rock'], scissors: ['paper'] }],
  [{ rock: 'scissors', paper: 'rock', scissors: 'paper' }],
  [{ ...classic.beats, rock: { Scissors: 'crushes' } }],
  [{ ...classic.beats, rock: { scissors: true, paper: false } }],
  [{ ...classic.beats, rock: { scissors: 'crushes', rock: 'chips' } }],
  [undefined],
])('rules written by hand as %j are refused', (beats) => {
  for (const undecided of [undefined, 'tie']) {
    const rules = { moves: classic.moves, beats, undecided };
    expect(refusal(() => new Match({ rules })).code).toBe('invalid-rules');
    expect(refusal(() => judge(rules, 'rock', 'paper')).code).toBe('invalid-rules');
  }
});
