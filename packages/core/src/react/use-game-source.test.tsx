import { act, render, renderHook } from '@testing-library/react';
import { StrictMode, useEffect, useState } from 'react';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { friends, playRound } from '../testing/helpers.js';
import { lizardSpock, Match } from '../vanilla.js';
import { useGameSource } from './use-game-source.js';
import { useRockPaperScissors } from './use-rock-paper-scissors.js';

beforeEach(() => void vi.useFakeTimers());

const wait = (milliseconds) => act(() => vi.advanceTimersByTimeAsync(milliseconds));

function mount(initialProps) {
  const hook = renderHook(useRockPaperScissors, { initialProps, wrapper: StrictMode });
  const play = (move, seat?) => act(() => void hook.result.current.play(move, seat));
  return { ...hook, play };
}

/** Not a `Match`, and with methods that need their `this`. */
class Backend {
  match = new Match();
  failure = null;
  getState() {
    return this.match.getState();
  }
  subscribe(listener) {
    return this.match.subscribe(listener);
  }
  async answer(action) {
    await new Promise((resolve) => setTimeout(resolve, 600));
    if (this.failure) throw this.failure;
    action();
  }
  pick(seat, move) {
    return this.answer(() => this.match.pick(seat, move));
  }
  rematch() {
    return this.answer(() => this.match.rematch());
  }
}

describe('seats', () => {
  test('each screen picks for its own, and knows its phase and turn', () => {
    const source = friends({ bestOf: 1 });
    const [ada, grace] = ['player1', 'player2'].map((seat) => mount({ source, seat }));
    const standing = () =>
      [ada, grace].map(({ result }) => [result.current.phase, result.current.turn]);
    grace.play('paper');
    expect(standing()).toEqual([
      ['picking', 'player1'],
      ['waiting', null],
    ]);
    ada.play('rock');
    expect(standing()).toEqual([
      ['over', null],
      ['over', null],
    ]);
    expect(grace.result.current).toMatchObject({ winner: 'player2', seat: 'player2' });
  });

  test('a shared screen passes the turn, and play still defaults to player1', () => {
    const { result, play } = mount({ player2: {} });
    play('rock');
    play('paper');
    expect(result.current).toMatchObject({
      phase: 'picking',
      turn: 'player2',
      seat: null,
      rounds: [],
    });
  });

  test('an unknown one is refused', () => {
    expect(() => mount({ seat: 'left' })).toThrow('"left" is not a seat');
  });
});

describe('the reveal', () => {
  test('holds back the state and callbacks, but not the save, and ignores picks', async () => {
    const [onRound, onMatchEnd] = [vi.fn(), vi.fn()];
    const options = { player2: {}, bestOf: 1, storageKey: 'game', onRound, onMatchEnd };
    const { result, play } = mount({ ...options, revealDelay: 900 });
    play('rock');
    play('paper', 'player2');
    expect(JSON.parse(localStorage.getItem('game')).rounds).toBe('01');
    await wait(899);
    expect(result.current).toMatchObject({
      phase: 'revealing',
      turn: null,
      winner: null,
      allRounds: [],
    });
    expect(onRound).not.toHaveBeenCalled();
    await wait(1);
    expect(result.current.winner).toBe('player2');
    expect(onRound).toHaveBeenCalledTimes(1);
    const [[state]] = onMatchEnd.mock.calls;
    expect(structuredClone(state)).toEqual(state);
  });

  test('plays one round for a double tap, and does not return it early', async () => {
    const { result, play } = mount({ revealDelay: 900 });
    act(() => expect(result.current.play('rock')).toBeNull());
    play('rock');
    await wait(5000);
    expect(result.current.rounds).toHaveLength(1);
  });

  test('still tells of a match that another screen has already followed with a rematch', async () => {
    const source = friends({ bestOf: 1 });
    const onMatchEnd = vi.fn();
    const { result } = mount({ source, revealDelay: 900, onMatchEnd });
    act(() => {
      playRound(source, 'rock', 'paper');
      source.rematch();
    });
    await wait(900);
    expect(onMatchEnd.mock.calls.map(([state]) => state.winner)).toEqual(['player2']);
    expect(result.current.phase).toBe('picking');
  });

  test('skips rounds that were loaded, and leaves no timer behind', () => {
    const [source, saved] = [new Match(), new Match()];
    saved.pick('player1', 'rock');
    const onRound = vi.fn();
    const { result, play, unmount } = mount({ source, revealDelay: 900, onRound });
    act(() => source.load(saved.toJSON()));
    expect(result.current).toMatchObject({ phase: 'picking', rounds: [{}], resumed: true });
    play('rock');
    unmount();
    expect(vi.getTimerCount()).toBe(0);
    expect(onRound.mock.calls.map(([round]) => round.number)).toEqual([2]);
  });
});

describe('a source that answers late', () => {
  test('gets one pick at a time', async () => {
    const { result, play } = mount({ source: new Backend() });
    play('rock');
    play('paper');
    expect(result.current).toMatchObject({ phase: 'waiting', turn: null });
    await wait(2000);
    expect(result.current).toMatchObject({
      phase: 'picking',
      rounds: [{ moves: { player1: 'rock' } }],
    });
  });

  test.each(['play', 'rematch'])('can refuse to %s, until the next try', async (action) => {
    const source = Object.assign(new Backend(), { failure: new Error('Down') });
    const { result, play } = mount({ source });
    act(() => void result.current[action]('rock'));
    await wait(600);
    expect(result.current).toMatchObject({ error: source.failure, turn: 'player1' });
    play('rock');
    expect(result.current.error).toBeNull();
  });

  test('cannot be stored', () => {
    expect(() => mount({ source: new Backend(), storageKey: 'game' })).toThrow('a Match');
  });
});

describe('callbacks', () => {
  test('tell of each round, whoever finished it, even several at once', () => {
    const source = new Match();
    const onRound = vi.fn();
    mount({ source, onRound });
    act(() => ['rock', 'paper'].forEach((move) => source.pick('player1', move)));
    expect(onRound.mock.calls.map(([round]) => round.number)).toEqual([1, 2]);
  });

  test.each(['rules', 'key'])('tell of the end, though onRound changes the %s', (what) => {
    const onMatchEnd = vi.fn();
    let game;
    function Inner(options) {
      const live = useRockPaperScissors({ player2: {}, bestOf: 1, onMatchEnd, ...options });
      useEffect(() => void (game = live));
    }
    function Outer() {
      const [{ key, rules }, change] = useState({});
      const onRound = () => change(what === 'key' ? { key: 1 } : { rules: lizardSpock });
      return <Inner key={key} rules={rules} onRound={onRound} />;
    }
    render(<Outer />, { wrapper: StrictMode });
    act(() => void [game.play('rock'), game.play('paper', 'player2')]);
    expect(game.allRounds).toEqual([]);
    expect(onMatchEnd.mock.calls.map(([state]) => state.winner)).toEqual(['player2']);
  });
});

test('a Match made in each render gets an error that says what to do', () => {
  expect(() => renderHook(() => useRockPaperScissors(new Match())).rerender()).toThrow('useState(');
});

test('a Match made in each render of the parent gets a warning, once it costs a game', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const { rerender, play } = mount({ source: new Match() });
  rerender({ source: new Match() });
  expect(warn).not.toHaveBeenCalled();
  play('rock');
  rerender({ source: new Match() });
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('useState('));
});

test('a game that the hook replaces by itself gets no warning', () => {
  const warn = vi.spyOn(console, 'warn');
  const { rerender, play } = mount({});
  play('rock');
  rerender({ rules: lizardSpock });
  expect(warn).not.toHaveBeenCalled();
});

test('useGameSource returns what the hook does', async () => {
  const source = new Backend();
  const options = { seat: 'player1', revealDelay: 900, onRound: vi.fn() };
  const { result } = renderHook(() => useGameSource(source, options));
  const whole = mount({ source, seat: 'player1', revealDelay: 900 });
  act(() => void result.current.play('rock'));
  await wait(1500);
  const { play, rematch, reset } = result.current;
  expect(result.current).toEqual({ ...whole.result.current, play, rematch, reset });
  expect(options.onRound).toHaveBeenCalledWith(result.current.rounds[0]);
});

test('what a game made by the hook throws is a bug, and no refusal', () => {
  expect(() => mount({}).result.current.rematch({ bestOf: 2 })).toThrow('Best of 2');
});

test('a listener that throws costs React no round', () => {
  const source = new Match();
  source.subscribe(() => {
    throw new Error('Mine');
  });
  const { result } = mount({ source });
  act(() => expect(() => result.current.play('rock')).toThrow('Mine'));
  expect(result.current).toMatchObject({ rounds: [{}], error: null });
});
