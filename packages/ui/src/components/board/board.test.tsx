import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { Match, useGameSource } from '@roshambo/core';
import { Board, Game } from '../../index.js';
import { button, press, stopTheClock, tap, wait } from '../../testing/play.js';
import { friend, frozenSource, stateAfter } from '../../testing/states.js';

stopTheClock();

const NOT_SAVED = 'This game is not being saved.';
const alert = () => screen.queryByRole('alert')?.textContent;
const refuse = () => {
  throw new Error('No room');
};

test('says that the game is not being saved while storage is full, beside the note', () => {
  render(<Game storageKey="game" note="Good luck" />);
  const setItem = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(refuse);
  press('Rock');
  expect(alert()).toBe(NOT_SAVED);
  expect(screen.getByText('Good luck')).toBeInTheDocument();
  setItem.mockRestore();
  press('Rock');
  expect(alert()).toBeUndefined();
});

test('says so from the start if storage is blocked', () => {
  render(<Game storageKey="game" storage={{ getItem: refuse, setItem: refuse }} />);
  expect(alert()).toBe(NOT_SAVED);
});

test.each([
  ['an unreadable save', '{"cut'],
  ['a conflict', JSON.stringify({ ...new Match().toJSON(), matches: [[null, 1]], rounds: '11' })],
])('does not say so after %s, since the game is saved', (_, text) => {
  localStorage.setItem('game', text);
  const source = new Match();
  source.pick('player1', 'rock');
  render(<Game source={source} storageKey="game" />);
  expect(alert()).toBeUndefined();
  press('Rock');
  expect([alert(), localStorage.getItem('game:kept-1')]).toEqual([undefined, text]);
});

const BoardOf = ({ source, ...props }) => <Board game={useGameSource(source)} {...props} />;

test('with startPaused, the second tap of a double tap picks nothing', () => {
  const match = new Match();
  render(<BoardOf source={match} startPaused />);
  tap('Rock');
  wait();
  tap('Paper');
  expect(match.getState().rounds.map(({ moves }) => moves.player1)).toEqual(['paper']);
});

test.each([
  ['Ada won', ['paper rock'], {}],
  ['Ada won', ['paper rock'], { closed: { reason: 'left', by: 'player2' } }],
  [
    'Grace won: Ada left the game.',
    [],
    { winner: 'player2', closed: { reason: 'left', by: 'player1' } },
  ],
  ['Time ran out.', [], { closed: { reason: 'timeout', by: null } }],
])('a compact game that opens finished says only "%s"', (line, rounds, end) => {
  const source = frozenSource({ ...stateAfter(rounds, { ...friend, bestOf: 1 }), ...end });
  render(<BoardOf source={{ ...source, resumed: true }} compact hideMoves />);
  expect(document.querySelector('.rps-summary').textContent).toBe(line);
});

test("a host's Button draws the moves too, unless it has a MoveButton", () => {
  const [Button, MoveButton] = ['plain', 'move'].map((title) => (props) => (
    <button {...props} title={title} />
  ));
  const { rerender } = render(<Game bestOf={1} {...friend} components={{ Button }} />);
  expect(button('Rock').outerHTML).toBe(
    '<button type="button" data-move="rock" title="plain">Rock</button>',
  );
  expect(fireEvent.keyDown(button('Rock'), { key: 'Enter', repeat: true })).toBe(false);
  const icons = { rock: <img alt="A mug" /> };
  rerender(<Game bestOf={1} {...friend} icons={icons} components={{ Button }} />);
  expect(button('Rock').querySelector('.rps-icon').innerHTML).toBe('<img alt="A mug">');
  rerender(<Game bestOf={1} {...friend} icons={icons} components={{ Button, MoveButton }} />);
  expect(button('Rock').innerHTML).toBe('Rock');
  tap('Rock');
  tap('Grace is ready');
  expect([button('Rock').title, button('Grace is ready').title]).toEqual(['move', 'plain']);
});
