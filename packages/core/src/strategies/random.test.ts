import { expect, test } from 'vitest';
import { Match } from '../engine/match.js';
import { classic, lizardSpock } from '../rules.js';

function replies(options, count) {
  const match = new Match(options);
  return Array.from({ length: count }, () => match.pick('player1', 'rock').moves.player2);
}

function chiSquared(samples, kinds) {
  const counts = new Map();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = samples.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

// Each limit is the 99.9th percentile of chi-squared for that many kinds.
test.each([
  { rules: classic, single: 13.8, pair: 26.1 },
  { rules: lizardSpock, single: 18.5, pair: 51.2 },
])('is uniform, alone and in pairs, over $rules.moves.length moves', ({ rules, single, pair }) => {
  const moves = replies({ rules, seed: 1 }, 30_000);
  const pairs = moves.flatMap((move, i) => (i % 2 ? [moves[i - 1] + move] : []));
  expect(chiSquared(moves, rules.moves.length)).toBeLessThan(single);
  expect(chiSquared(pairs, rules.moves.length ** 2)).toBeLessThan(pair);
});

test('opens uniformly across neighbouring seeds', () => {
  const openings = Array.from({ length: 3000 }, (_, seed) => replies({ seed }, 1)[0]);
  expect(chiSquared(openings, 3)).toBeLessThan(13.8);
});

test('repeats itself under one seed, and only then', () => {
  expect(replies({ seed: 0 }, 50)).toEqual(replies({ seed: 0 }, 50));
  expect(replies({ seed: 0 }, 50)).not.toEqual(replies({ seed: 0.5 }, 50));
  expect(replies({}, 50)).not.toEqual(replies({}, 50));
});
