import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { anyRules, balanced, friends, moveAt, playRound, refusal } from '../testing/helpers.js';
import {
  classic,
  defineRules,
  learningStrategy,
  lizardSpock,
  Match,
  randomStrategy,
} from '../vanilla.js';

const text = readFileSync(new URL('fixtures/format-1.json', import.meta.url), 'utf8');
const fixture = JSON.parse(text);

function loaded(saved, options?) {
  const match = friends(options);
  match.load(saved);
  return match;
}

describe('format 1', () => {
  test('opens whole, and is written the same way', () => {
    const match = loaded(text);
    const { allRounds, ...state } = match.getState();
    expect(
      allRounds.map(({ number, moves }) => `${number} ${moves.player1} ${moves.player2}`),
    ).toEqual([
      '1 rock scissors',
      '2 paper paper',
      '3 rock paper',
      '4 scissors paper',
      '1 scissors rock',
      '1 paper rock',
      '2 scissors scissors',
    ]);
    expect(state).toMatchObject({
      bestOf: 5,
      score: { player1: 1, player2: 0 },
      matchesWon: { player1: 1, player2: 0 },
    });
    expect(match.toJSON()).toEqual(fixture);
  });

  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

  test.each([
    ['an object', fixture],
    ['a byte-order mark', `\ufeff${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['tabs and another key order', JSON.stringify(fixture, reversed, '\t')],
    ['unknown keys', { ...fixture, note: 1, rules: { ...fixture.rules, note: 1 } }],
  ])('is read from %s', (_, saved) => {
    expect(loaded(saved).getState()).toEqual(loaded(text).getState());
  });

  test('outlives new verbs and a new order of moves', () => {
    const rules = defineRules({
      scissors: { paper: 'x' },
      rock: { scissors: 'y' },
      paper: { rock: 'z' },
    });
    expect(loaded(text, { rules }).getState().allRounds).toEqual(loaded(text).getState().allRounds);
  });

  test('holds no waiting pick, and loading drops one', () => {
    const match = loaded(text);
    match.pick('player1', 'rock');
    expect(match.toJSON()).toEqual(fixture);
    match.load(text);
    expect(match.getState().picked.player1).toBe(false);
  });

  test('gives three digits to each of 101 moves', () => {
    const match = friends({ rules: balanced(101) });
    playRound(match, 'm100', 'm7');
    expect(match.toJSON().rounds).toBe('100007');
    expect(loaded(match.toJSON(), { rules: balanced(101) }).getState()).toEqual(match.getState());
  });
});

const backwards = defineRules({
  rock: { paper: 'x' },
  paper: { scissors: 'x' },
  scissors: { rock: 'x' },
});

test.each([
  ['cut short', text.slice(0, -20)],
  ['cut short', ''],
  ['not an object', null],
  ['not an object', '[]'],
  ['format is undefined', {}],
  ['format is "1", not 1', { ...fixture, format: '1' }],
  ['format is 2, newer', { format: 2 }],
  ['other rules', { ...fixture, rules: lizardSpock }],
  ['other rules', { ...fixture, rules: backwards }],
  ['rounds are not digits', { ...fixture, rounds: 2110121201022 }],
  ['rounds are not digits', { ...fixture, rounds: '0211012120102 ' }],
  ['Round 7 has an unknown move', { ...fixture, rounds: '02110121201023' }],
  ['do not add up', { ...fixture, rounds: '021101212010' }],
  ['no list of matches', { ...fixture, matches: [], rounds: '' }],
  [
    'not [bestOf, rounds]',
    {
      ...fixture,
      matches: [
        [null, 8],
        [null, -1],
      ],
    },
  ],
  ['Best of 2', { ...fixture, matches: [[2, 7]] }],
  ['Round 5 comes after its match has ended', { ...fixture, matches: [[3, 7]] }],
  [
    'over 1,000,000 rounds',
    { ...fixture, matches: [[null, 1_000_001]], rounds: '00'.repeat(1_000_001) },
  ],
  ['over 16 MB', text.padEnd(16_000_001)],
])('refuses a save with the cause "%s", and changes nothing', (cause, saved) => {
  const match = friends();
  playRound(match, 'rock', 'rock');
  match.pick('player1', 'paper');
  const before = match.getState();
  const error = refusal(() => match.load(saved));
  expect([error.code, error.message]).toEqual(['invalid-save', expect.stringContaining(cause)]);
  expect(match.getState()).toBe(before);
  expect(match.pick('player2', 'rock').winner).toBe('player1');
});

describe('for any game', () => {
  const step = fc.oneof(
    { weight: 9, arbitrary: fc.nat() },
    fc.record({ bestOf: fc.constantFrom(null, 1, 3, undefined) }),
  );
  const steps = fc.array(step, { maxLength: 40, size: 'max' });
  const options = fc.record({
    rules: fc.oneof(fc.constant(classic), anyRules),
    seed: fc.nat(),
    player2: fc.record({ strategy: fc.constantFrom(randomStrategy, learningStrategy, undefined) }),
  });

  function run(match, script) {
    for (const next of script) {
      const { rules, winner } = match.getState();
      if (typeof next === 'object') match.rematch(next);
      else if (winner) match.rematch();
      else if (!match.pick('player1', moveAt(rules, next)))
        match.pick('player2', moveAt(rules, next >> 4));
    }
    return match;
  }

  test('a loaded game goes on as the original does', () => {
    fc.assert(
      fc.property(options, steps, steps, steps, (setup, before, unrelated, after) => {
        const original = run(new Match(setup), before);
        const copy = run(new Match(setup), unrelated);
        copy.load(JSON.stringify(original));
        expect(copy.getState()).toEqual(original.getState());
        expect(run(copy, after).getState()).toEqual(run(original, after).getState());
      }),
    );
  });

  test('a damaged save loads to a valid state, or gets invalid-save', () => {
    const compact = JSON.stringify(fixture);
    const badText = fc
      .tuple(fc.nat(compact.length), fc.nat(3), fc.stringMatching(/^[\d"[\]{},e.-]{0,2}$/))
      .map(([at, cut, insert]) => compact.slice(0, at) + insert + compact.slice(at + cut));
    const badValue = fc
      .tuple(fc.nat(26), fc.oneof(fc.nat(7), fc.anything()))
      .map(([target, junk]) => {
        let index = 0;
        return JSON.parse(compact, (_, value) => (index++ === target ? junk : value));
      });
    const results = new Set();
    fc.assert(
      fc.property(fc.oneof(badText, badValue), (saved) => {
        const match = friends();
        try {
          match.load(saved);
        } catch (error) {
          results.add(error.code);
          expect(error.message).not.toMatch(/Cannot|not a function|not iterable/);
          return;
        }
        results.add('loaded');
        const { score, rounds, winsNeeded } = match.getState();
        expect(score.player1).toBe(rounds.filter((round) => round.winner === 'player1').length);
        expect(Math.max(score.player1, score.player2)).toBeLessThanOrEqual(winsNeeded ?? Infinity);
        expect(loaded(match.toJSON()).getState()).toEqual(match.getState());
      }),
      { numRuns: 3000 },
    );
    expect(results).toEqual(new Set(['loaded', 'invalid-save']));
  });
});
