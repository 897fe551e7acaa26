import { act, renderHook } from '@testing-library/react';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { defineRules, lizardSpock, Match, randomStrategy, RockPaperScissors } from '../vanilla.js';
import { useRockPaperScissors } from './use-rock-paper-scissors.js';

function setUp(initialProps?) {
  const hook = renderHook(useRockPaperScissors, { initialProps, wrapper: StrictMode });
  const play = (move, seat?) => act(() => void hook.result.current.play(move, seat));
  return { ...hook, play };
}

test('ignores a pick that comes twice or late, but not a bad one', () => {
  const { result, play } = setUp({ player2: {}, bestOf: 1 });
  expect(() => result.current.play('lava')).toThrow('not a valid move');
  play('rock');
  play('scissors');
  play('paper', 'player2');
  play('scissors');
  expect(result.current).toMatchObject({ winner: 'player2', picked: { player1: false } });
});

test('keeps the game through options written inline, and renames in place', () => {
  const options = (name) => ({
    player1: { name },
    player2: { strategy: { ...randomStrategy } },
    rules: defineRules({ a: { b: 'x' }, b: {} }),
    bestOf: 5,
  });
  const { result, rerender, play } = setUp(options('Ada'));
  play('a');
  const before = result.current;
  rerender(options('Ada'));
  expect(result.current).toBe(before);
  rerender(options('Lin'));
  expect(result.current).toMatchObject({ players: { player1: { name: 'Lin' } }, rounds: [{}] });
});

test('starts the next match for a new bestOf, and only for a new one', () => {
  const { result, rerender, play } = setUp({ bestOf: 3 });
  play('rock');
  rerender({ bestOf: 5 });
  expect(result.current).toMatchObject({ bestOf: 5, rounds: [], allRounds: [{}] });
  act(() => result.current.rematch({ bestOf: 7 }));
  rerender({ bestOf: 5 });
  expect(result.current.bestOf).toBe(7);
  rerender({});
  expect(result.current.bestOf).toBeNull();
});

test.each([
  ['other rules', { rules: lizardSpock }],
  ['a friend', { player2: {} }],
  ['another strategy', { player2: { strategy: { ...randomStrategy, name: 'other' } } }],
])('starts a new game for %s, with the same functions', (_, options) => {
  const { result, rerender, play } = setUp({});
  play('rock');
  const before = result.current;
  rerender(options);
  expect(result.current.allRounds).toEqual([]);
  for (const name of ['play', 'rematch', 'reset']) expect(result.current[name]).toBe(before[name]);
  play('paper');
  expect(result.current.picked.player1 || result.current.rounds.length === 1).toBe(true);
});

test('follows a Match or a RockPaperScissors that the caller owns', () => {
  const match = new Match({ player1: { name: 'Ada' } });
  const { result, rerender, play } = setUp(match);
  act(() => void match.pick('player1', 'rock'));
  expect(result.current).toMatchObject({ players: { player1: { name: 'Ada' } }, rounds: [{}] });

  const game = new RockPaperScissors('Lin');
  game.generateCPUResponse = () => 'paper';
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  rerender(game);
  play('scissors');
  expect(game.score).toEqual({ user: 1, cpu: 0 });
});

test('renders on the server', () => {
  const Needed = () => <p>{useRockPaperScissors({ bestOf: 5 }).winsNeeded}</p>;
  expect(renderToString(<Needed />)).toBe('<p>3</p>');
});
