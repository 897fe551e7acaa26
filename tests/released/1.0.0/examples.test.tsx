// This folder holds the examples that the docs gave for 1.0.0. Never edit it: a change that needs
// an edit here breaks someone's program.
import { classic, judge, lizardSpock, Match, parseMove, RockPaperScissors } from '@roshambo/core';
import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { ArabicGame } from './arabic.js';
import { ElementsGame } from './elements.js';
import { HomeRowGame } from './home-row.js';
import { Tiny } from './hook.js';
import { App as Introduction } from './introduction.js';
import { LearningGame } from './learning.js';
import { OwnLayout } from './own-layout.js';
import { App as Readme } from './readme.js';
import { SpanishGame } from './spanish.js';
import { App as Stored } from './stored.js';
import { copycat } from './strategy.js';
import { ThemedGame } from './themed.js';
import { App as UiReadme } from './ui-readme.js';

const alwaysTheFirstMove = () => vi.spyOn(Math, 'random').mockReturnValue(0);
const click = (name) => fireEvent.click(screen.getByRole('button', { name }));

test.each([
  ['readme', Readme, 'Paper', 'Player wins the round'],
  ['ui-readme', UiReadme, 'Scissors', 'Computer wins the round'],
  ['introduction', Introduction, 'Paper', 'Ada wins the round'],
  ['own-layout', OwnLayout, 'Paper', 'Paper covers rock'],
  ['learning', LearningGame, 'Paper', 'Player wins the round'],
  ['themed', ThemedGame, 'Paper', 'Paper vs rock'],
  ['elements', ElementsGame, 'Water', 'Water puts out fire'],
  ['spanish', SpanishGame, 'Papel', 'Jugador gana la ronda'],
  ['arabic', ArabicGame, 'الورق', 'يغطي الورق الحجر'],
])('%s plays', (_, Example, move, result) => {
  alwaysTheFirstMove();
  render(<Example />);
  click(move);
  expect(screen.getByText(result)).toBeInTheDocument();
});

test('home-row plays by its keys', () => {
  alwaysTheFirstMove();
  render(<HomeRowGame />);
  fireEvent.keyDown(screen.getByRole('button', { name: 'Rock' }), { key: 'k', code: 'KeyK' });
  expect(screen.getByText('Paper vs rock')).toBeInTheDocument();
});

test('stored resumes', () => {
  alwaysTheFirstMove();
  const { unmount } = render(<Stored />);
  click('Paper');
  unmount();
  render(<Stored />);
  expect(screen.getByText('Paper vs rock')).toBeInTheDocument();
});

test('hook plays a match and starts the next', () => {
  vi.spyOn(Math, 'random').mockReturnValue(0.9);
  render(<Tiny />);
  for (const score of ['0–0', '1–0', '2–0']) click(score);
  expect(screen.getByRole('button')).toHaveTextContent('0–0');
});

test('strategy copies', () => {
  const match = new Match({ player2: { strategy: copycat } });
  match.pick('player1', 'scissors');
  expect(match.pick('player1', 'rock').moves.player2).toBe('scissors');
});

test('the scripts run, and print what they did', async () => {
  vi.spyOn(Math, 'random').mockReturnValue(0.9);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await import('./rules.js');
  await import('./class.js');
  await import('./by-hand.js');
  await import('./vanilla.js');
  await import('./match.js');
  expect(log.mock.calls).toEqual([['player1'], [{ player1: 1, player2: 0 }]]);
});

test("the values in the scripts' comments hold", () => {
  expect(classic.moves).toEqual(['rock', 'paper', 'scissors']);
  expect(lizardSpock.beats.lizard.spock).toBe('poisons');
  expect(judge(classic, 'rock', 'scissors')).toBe('win');
  expect(parseMove(classic, ' ROCK ')).toBe('rock');

  const game = new RockPaperScissors('Ada');
  game.generateCPUResponse = () => 'paper';
  expect([game.username, game.determineWinner('rock', 'scissors')]).toEqual(['Ada', 'win']);
  expect(game.play('scissors')).toBe('win');
  expect(game.score).toEqual({ user: 1, cpu: 0 });
  expect(game.gameHistoryLog).toEqual(['Ada selected Scissors, CPU selected Paper: Ada wins']);
  expect(game.match).toBeInstanceOf(Match);
});
