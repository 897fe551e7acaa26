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

class Rocks extends RockPaperScissors {
  generateCPUResponse = () => 'rock';
}

test('plays on from a name, score and log that were assigned or changed in place', () => {
  const game = new Rocks('Ada');
  game.play('paper');
  game.username = 'Lin';
  game.score.user++;
  game.gameHistoryLog.push('Half time');
  game.play('paper');
  expect(game.score).toEqual({ user: 3, cpu: 0 });
  expect(game.gameHistoryLog).toEqual([
    'Ada selected Paper, CPU selected Rock: Ada wins',
    'Half time',
    'Lin selected Paper, CPU selected Rock: Lin wins',
  ]);

  game.play('paper');
  game.score = { user: 0, cpu: 5 };
  game.gameHistoryLog = [];
  game.play('scissors');
  expect([game.score, game.gameHistoryLog.length]).toEqual([{ user: 0, cpu: 6 }, 1]);
});

test('scores and logs what determineWinner says, asked once a round', () => {
  const game = new Rocks();
  game.determineWinner = vi.fn(() => 'win');
  game.play('scissors');
  game.play('rock');
  expect(game.score).toEqual({ user: 2, cpu: 0 });
  expect(game.gameHistoryLog[1]).toBe('Player selected Rock, CPU selected Rock: Player wins');
  expect(game.determineWinner).toHaveBeenCalledTimes(2);
});

test('its match goes by the classic rules, whatever determineWinner says', () => {
  const game = new Rocks();
  game.determineWinner = () => 'win';
  game.play('scissors');
  expect([game.score.user, game.match.getState().score.player1]).toEqual([1, 0]);
});

test('follows its match, with new objects after each round', () => {
  const game = new Rocks();
  const { score, gameHistoryLog } = game;
  game.match.pick('player1', 'paper');
  expect([game.score.user, game.gameHistoryLog.length]).toEqual([1, 1]);
  expect([score.user, gameHistoryLog.length]).toEqual([0, 0]);
  game.match.reset();
  expect([game.score.user, game.gameHistoryLog.length]).toEqual([0, 0]);
});
