import { expect, test, vi } from 'vitest';
import { RockPaperScissors } from './rock-paper-scissors.js';
import { refusal } from './testing/helpers.js';

test('has exactly four methods', () => {
  const members = Object.entries(Object.getOwnPropertyDescriptors(RockPaperScissors.prototype));
  expect(members.filter(([, { value }]) => value).map(([name]) => name)).toEqual([
    'constructor',
    'generateCPUResponse',
    'determineWinner',
    'play',
  ]);
});

test('is played by "Player" unless named', () => {
  expect(new RockPaperScissors().username).toBe('Player');
});

test.each([
  [0, 'rock'],
  [0.5, 'paper'],
  [0.999, 'scissors'],
])('turns Math.random() = %d into %s', (value, move) => {
  vi.spyOn(Math, 'random').mockReturnValue(value);
  expect(new RockPaperScissors().generateCPUResponse()).toBe(move);
});

test("scores and logs each round, with the CPU's move from generateCPUResponse", () => {
  class AlwaysPaper extends RockPaperScissors {
    generateCPUResponse = () => 'paper';
  }
  const game = new AlwaysPaper('Yahya');
  const determineWinner = vi.spyOn(game, 'determineWinner');
  expect(['scissors', ' ROCK', 'paper'].map((move) => game.play(move))).toEqual([
    'win',
    'lose',
    'tie',
  ]);
  expect(determineWinner).toHaveBeenLastCalledWith('paper', 'paper');
  expect(game.score).toEqual({ user: 1, cpu: 1 });
  expect(game.gameHistoryLog).toEqual([
    'Yahya selected Scissors, CPU selected Paper: Yahya wins',
    'Yahya selected Rock, CPU selected Paper: CPU wins',
    'Yahya selected Paper, CPU selected Paper: Tie',
  ]);
});

test('refuses a bad move and goes on', () => {
  const game = new RockPaperScissors();
  expect(refusal(() => game.play('lava')).code).toBe('invalid-move');
  game.play('rock');
  expect(game.gameHistoryLog).toHaveLength(1);
});
