import { classic, lizardSpock } from '@roshambo/core';
import { expect, test } from 'vitest';
import { whyNotBeaten } from './why-not-beaten.js';

/** What is said of a round in which the person played rock. */
function said(reply, chances, { kind = 'pattern', rules = classic } = {}) {
  const round = {
    number: 1,
    moves: { player1: 'rock', player2: reply },
    winner: { rock: null, paper: 'player2', scissors: 'player1' }[reply],
    forecast: {
      odds: Object.fromEntries(rules.moves.map((move, index) => [move, chances[index]])),
      reason: { kind },
    },
  };
  return whyNotBeaten(round, rules);
}

test('says nothing unless the move was expected, and not beaten', () => {
  expect(said('paper', [0.6, 0.2, 0.2])).toBeUndefined();
  expect(said('rock', [0.6, 0.2, 0.2], { kind: 'guess' })).toBeUndefined();
  expect(said('rock', [0.2, 0.6, 0.2])).toBeUndefined();
  expect(said('rock', [0.45, 0.45, 0.1])).toBeUndefined();
});

test('a reply that was not its best was varied', () => {
  expect(said('rock', [0.6, 0.2, 0.2])).toMatch(/varies its replies/);
  expect(said('scissors', [0.6, 0.2, 0.2])).toMatch(/varies its replies/);
});

test('the best reply need not beat the likeliest move', () => {
  expect(said('rock', [0.5, 0.05, 0.45])).toMatch(/the best reply/);
  expect(said('rock', [0.35, 0, 0.33, 0.32, 0], { rules: lizardSpock })).toMatch(/the best reply/);
});
