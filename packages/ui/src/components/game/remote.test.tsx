// What only a source other than a Match brings: watchers, a closed game, and one's own pick.
import { Match } from '@roshambo/core';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { Game } from '../../index.js';
import { rows, stopTheClock, wait } from '../../testing/play.js';
import { friend, frozenSource, scripted, stateAfter } from '../../testing/states.js';

stopTheClock();

const text = (selector) => document.querySelector(selector).textContent;
const verdict = () => [text('.rps-headline'), text('.rps-detail')];
const buttons = () => screen.queryAllByRole('button').filter((each) => !each.disabled);

describe('readOnly', () => {
  test('follows two people with no button and no hand-over', () => {
    const source = new Match({ player1: { name: 'Ada' }, ...friend, bestOf: 1 });
    render(<Game source={source} readOnly hotkeys={{ scope: 'page' }} />);
    expect(text('.rps-headline')).toBe('Ada vs Grace');
    fireEvent.keyDown(document.body, { key: 'r' });
    expect(source.getState().picked.player1).toBe(false);

    act(() => void source.pick('player2', 'paper'));
    expect([text('.rps-headline'), text('.rps-note')]).toEqual([
      'Ada vs Grace',
      'Grace has picked',
    ]);
    expect(screen.queryAllByRole('button')).toEqual([]);

    act(() => void source.pick('player1', 'rock'));
    expect(text('.rps-headline')).toBe('Grace wins the match, 1–0');
    expect(screen.queryAllByRole('button')).toEqual([]);
  });

  test('calls nobody "you", even with a seat or against the computer', () => {
    const source = new Match({ player2: { strategy: scripted('scissors') } });
    render(<Game source={source} readOnly seat="player1" />);
    act(() => void source.pick('player1', 'rock'));
    expect([text('.rps-name'), text('.rps-headline')]).toEqual(['Player', 'Player wins the round']);
    expect(rows()).toEqual(['1Rock vs scissorsPlayer won']);
  });
});

describe('a closed game', () => {
  const level = stateAfter(['rock paper', 'paper rock'], { ...friend, bestOf: 3 });

  test.each([
    ['left', 'player2', 'player1', 'player1', 'You win the match', 'Grace left the game.'],
    ['left', 'player2', 'player1', 'player2', 'Ada wins the match', 'You left the game.'],
    ['timeout', 'player1', 'player2', 'player1', 'Grace wins the match', 'You ran out of time.'],
    ['timeout', 'player1', null, 'player2', 'The game is over', 'Ada ran out of time.'],
    ['timeout', null, null, 'player1', 'The game is over', 'Time ran out.'],
    ['host', null, null, 'player1', 'The game is over', 'The host ended the game.'],
  ])('%s by %s, won by %s, as %s sees it', (reason, by, winner, seat, headline, detail) => {
    const source = frozenSource({ ...level, winner, closed: { reason, by } });
    render(<Game source={source} seat={seat} />);
    expect(verdict()).toEqual([headline, detail]);
    expect(text('.rps-board [role=status]')).toBe(`${detail} ${headline}.`);
    expect(document.querySelector('.rps-board').dataset.state).toBe('over');
    expect(buttons()).toEqual([]);
  });

  test('keeps the score of a match that was played out, and shows renderEnd', () => {
    const won = stateAfter(['paper rock'], { ...friend, bestOf: 1 });
    const source = frozenSource({ ...won, closed: { reason: 'left', by: 'player2' } });
    render(<Game source={source} seat="player1" renderEnd={() => <button>Again</button>} />);
    expect(verdict()).toEqual(['You win the match, 1–0', 'Grace left the game.']);
    expect(buttons().map((each) => each.textContent)).toEqual(['Again']);
  });

  test.each([
    [1, level],
    [0, stateAfter(['paper rock'], { ...friend, bestOf: 1 })],
  ])('calls onMatchEnd %i times, as the closing ends a match or not', (calls, before) => {
    let state = before;
    let tell;
    const source = {
      ...frozenSource(before),
      getState: () => state,
      subscribe: (listener) => ((tell = listener), () => {}),
    };
    const onMatchEnd = vi.fn();
    render(<Game source={source} seat="player1" revealDelay={500} onMatchEnd={onMatchEnd} />);
    state = { ...before, winner: 'player1', closed: { reason: 'left', by: 'player2' } };
    act(tell);
    act(tell);
    wait();
    expect(onMatchEnd.mock.calls).toEqual(Array(calls).fill([state]));
  });
});

test('ownPick marks its button on a screen that never saw the tap', () => {
  const picked = { player1: true, player2: false };
  const source = frozenSource({ ...stateAfter([], friend), picked, ownPick: 'scissors' });
  render(<Game source={source} seat="player1" />);
  expect([text('[data-picked]'), text('.rps-headline')]).toEqual(['Scissors', 'Waiting for Grace']);
});

test('a player called "You" does not pass for a watcher', () => {
  const state = stateAfter(['rock paper'], { player2: { name: 'You' } });
  render(<Game source={frozenSource(state)} readOnly />);
  expect(text('.rps-headline')).toBe('You (2) wins the round');
  expect(rows()).toEqual(['1Rock vs paperYou (2) won']);
});

test('says "Waiting for" only once the source has the pick', async () => {
  const match = new Match(friend);
  let deliver;
  const source = {
    getState: () => match.getState(),
    subscribe: (listener) => match.subscribe(listener),
    pick: (seat, move) =>
      new Promise((resolve) => (deliver = () => resolve(match.pick(seat, move)))),
    rematch() {},
  };
  render(<Game source={source} seat="player1" />);
  fireEvent.click(screen.getByRole('button', { name: 'Rock' }));
  expect([text('[data-picked]'), ...verdict()]).toEqual(['Rock', 'Sending your pick', '']);
  expect(text('.rps-board [role=status]')).toBe('');
  await act(async () => deliver());
  expect(text('.rps-headline')).toBe('Waiting for Grace');
  expect(text('.rps-board [role=status]')).toBe('Waiting for Grace');
});
