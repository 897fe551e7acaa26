import { act, renderHook } from '@testing-library/react';
import { StrictMode, useLayoutEffect } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { useRockPaperScissors } from '../react/use-rock-paper-scissors.js';
import { defineRules, learningStrategy, lizardSpock, Match } from '../vanilla.js';

const storageKey = 'game';

function mount(options?) {
  const hook = renderHook((props) => useRockPaperScissors({ storageKey, ...props }), {
    initialProps: options,
    wrapper: StrictMode,
  });
  const play = (move = 'rock', seat?) => act(() => void hook.result.current.play(move, seat));
  const picks = () => hook.result.current.allRounds.map((round) => round.moves.player1);
  return { ...hook, play, picks };
}

function saveOf(moves, options?) {
  const match = new Match(options);
  for (const move of moves) match.pick('player1', move);
  return JSON.stringify(match);
}

const storedRounds = () => JSON.parse(localStorage.getItem(storageKey)).rounds.length / 2;
const refuse = () => {
  throw new Error('No room');
};

describe('resuming', () => {
  test('finds the game again, on the first render', () => {
    const first = mount();
    first.play('paper');
    expect(first.result.current.resumed).toBe(false);
    first.unmount();
    const lengths = [];
    const { result } = renderHook(() => {
      const game = useRockPaperScissors({ storageKey });
      lengths.push(game.rounds.length);
      return game;
    });
    expect(lengths[0]).toBe(1);
    expect(result.current).toMatchObject({ resumed: true, storageError: null });
  });

  test.each([null, 'broken', saveOf(['rock'])])('never writes on mount, case %#', (text) => {
    const storage = { getItem: () => text, setItem: vi.fn() };
    mount({ storage, bestOf: 3 });
    expect(storage.setItem).not.toHaveBeenCalled();
  });

  test('keeps the stored length, unless the options give another', () => {
    localStorage.setItem(storageKey, saveOf(['rock'], { bestOf: 5 }));
    expect(mount().result.current).toMatchObject({ bestOf: 5, rounds: [{}] });
    expect(mount({ bestOf: 3 }).result.current).toMatchObject({
      bestOf: 3,
      rounds: [],
      allRounds: [{}],
    });
  });

  test('stores a rematch and a reset, but no waiting pick', () => {
    const { result, play } = mount({ player2: {} });
    play();
    expect(localStorage).toHaveLength(0);
    play('paper', 'player2');
    act(() => result.current.rematch());
    expect(mount({ player2: {} }).result.current).toMatchObject({ rounds: [], allRounds: [{}] });
    act(() => result.current.reset());
    expect(storedRounds()).toBe(0);
  });

  test('goes on when the length that was stored arrives as a prop', () => {
    localStorage.setItem(storageKey, saveOf(['rock', 'rock'], { bestOf: 5 }));
    const { result, rerender } = mount();
    rerender({ bestOf: 5 });
    expect(result.current.rounds).toHaveLength(2);
  });

  test('goes on under new verbs, as a reload would', () => {
    const { result, rerender, play } = mount();
    play();
    const rules = defineRules({
      paper: { rock: 'a' },
      rock: { scissors: 'b' },
      scissors: { paper: 'c' },
    });
    rerender({ rules });
    expect(result.current).toMatchObject({ rules, rounds: [{}] });
  });

  test("shows a caller's Match resumed at once, without changing it in mid-render", () => {
    localStorage.setItem(storageKey, saveOf(['paper']));
    const source = new Match();
    const seen = [];
    renderHook(() => {
      const { rounds } = useRockPaperScissors({ source, storageKey });
      seen.push([rounds.length, source.getState().rounds.length]);
    });
    expect([seen[0], seen.at(-1)]).toEqual([
      [1, 0],
      [1, 1],
    ]);
    act(() => void source.pick('player1', 'rock'));
    expect(storedRounds()).toBe(2);
  });

  test('stores a round that an effect plays on mount', () => {
    renderHook(() => {
      const { play } = useRockPaperScissors({ storageKey });
      useLayoutEffect(() => void play('rock'), [play]);
    });
    expect(storedRounds()).toBe(1);
  });

  test('gives each key its own game', () => {
    const { rerender, play, picks } = mount();
    play('paper');
    rerender({ storageKey: 'other' });
    play('scissors');
    expect(picks()).toEqual(['scissors']);
    rerender({});
    expect(picks()).toEqual(['paper']);
  });

  test.each([
    ['nothing', null, null],
    ['another game', saveOf(['scissors']), 'storage-conflict'],
  ])("takes a caller's Match along to a new key that holds %s", (_, text, code) => {
    if (text) localStorage.setItem('other', text);
    const source = new Match();
    const { result, rerender, play, picks } = mount({ source });
    play('paper');
    rerender({ source, storageKey: 'other' });
    play('rock');
    expect([picks(), result.current.storageError?.code ?? null]).toEqual([['paper', 'rock'], code]);
    expect(JSON.parse(localStorage.getItem('other')).rounds).toHaveLength(4);
    expect([localStorage.getItem('other:kept-1'), storedRounds()]).toEqual([text, 1]);
  });

  test("stores a reset that a caller's Match had while it was not mounted", () => {
    const source = new Match();
    const first = mount({ source });
    first.play();
    first.unmount();
    source.reset();
    expect([mount({ source }).picks(), storedRounds()]).toEqual([[], 0]);
  });
});

describe.each([
  ['other rules', { rules: lizardSpock }],
  ['another opponent', { player2: { strategy: learningStrategy } }],
])('with %s under the same key', (_, other) => {
  test('each game resumes, after a switch or a reload, and the keys do not pile up', () => {
    const { result, rerender, play, picks, unmount } = mount();
    for (let played = 0; played < 3; played++) {
      expect(picks()).toEqual(Array(played).fill('rock'));
      play('rock');
      rerender(other);
      expect([picks(), result.current.storageError]).toEqual([played ? ['paper'] : [], null]);
      act(() => result.current.reset());
      play('paper');
      rerender({});
    }
    unmount();
    expect([mount(other).picks(), mount().picks()]).toEqual([['paper'], ['rock', 'rock', 'rock']]);
    expect(localStorage).toHaveLength(2);
  });

  test('a game that was kept aside resumes, and the others stay as they are', () => {
    const textOf = (move, options?) =>
      JSON.stringify({
        ...JSON.parse(saveOf([move], options)),
        opponent: new Match(options).opponent,
      });
    const others = {
      game: textOf('rock', other),
      'game:kept-1': textOf('paper', other),
      'game:kept-3': textOf('paper'),
    };
    Object.assign(localStorage, others, { 'game:kept-2': textOf('scissors') });
    mount().play('rock');
    expect(mount().picks()).toEqual(['scissors', 'rock']);
    expect({ ...localStorage }).toMatchObject(others);
  });

  test('a storage that ignores its keys holds the game that was played last', () => {
    let text = null;
    const storage = { getItem: () => text, setItem: (_, value) => (text = value) };
    mount({ storage }).play('rock');
    mount({ storage, ...other }).play('paper');
    expect(mount({ storage, ...other }).picks()).toEqual(['paper']);
  });
});

describe('trouble', () => {
  test('a storage that keeps nothing still shows each round', () => {
    const { result, play, picks } = mount({ storage: { getItem: () => null, setItem() {} } });
    play('rock');
    play('paper');
    expect([picks(), result.current.storageError]).toEqual([['rock', 'paper'], null]);
  });

  test('blocked storage is reported, and the game plays', () => {
    vi.spyOn(globalThis, 'localStorage', 'get').mockImplementation(refuse);
    const { result, play, picks } = mount();
    expect(result.current.storageError.message).toBe('No room');
    play();
    vi.restoreAllMocks();
    expect(picks()).toEqual(['rock']);
  });

  test('full storage loses no round, and catches up when there is room', () => {
    const { result, play } = mount();
    play();
    const setItem = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(refuse);
    play();
    play();
    expect(result.current.storageError.message).toBe('No room');
    setItem.mockRestore();
    play();
    expect([result.current.storageError, storedRounds()]).toEqual([null, 4]);
  });

  test('storage that answers with a promise is reported, and not written', () => {
    const storage = { getItem: async () => null, setItem: vi.fn() };
    const { result, play } = mount({ storage });
    play();
    expect(result.current.storageError.message).toContain('not a promise');
    expect(storage.setItem).not.toHaveBeenCalled();
  });

  test('an empty text is no game, and a free place to keep one', () => {
    const texts = { game: 'broken' };
    const storage = {
      getItem: (key) => texts[key] ?? '',
      setItem: (key, text) => (texts[key] = text),
    };
    mount({ storage }).play();
    expect(texts['game:kept-1']).toBe('broken');
    expect(mount({ storage, storageKey: 'other' }).result.current.storageError).toBeNull();
  });

  test('each unreadable save is reported, and kept aside', () => {
    for (const text of ['{"format":1', '{"format":2}']) {
      localStorage.setItem(storageKey, text);
      const { result, play, unmount } = mount();
      expect(result.current.storageError.code).toBe('invalid-save');
      play();
      unmount();
    }
    expect({ ...localStorage }).toMatchObject({
      'game:kept-1': '{"format":1',
      'game:kept-2': '{"format":2}',
    });
    expect(storedRounds()).toBe(1);
  });

  test.each([
    ['copied', { getItem: (key) => (key === storageKey ? 'broken' : null) }],
    ['fetched', { getItem: refuse }],
  ])('a save that cannot be %s is not overwritten', (_, reader) => {
    const setItem = vi.fn(refuse);
    mount({ storage: { ...reader, setItem } }).play();
    expect(setItem).not.toHaveBeenCalledWith(storageKey, expect.anything());
  });
});

describe('one key, two games', () => {
  test('on one page stay in step', () => {
    const [first, second] = [mount(), mount()];
    first.play('rock');
    expect(second.picks()).toEqual(['rock']);
    second.play('paper');
    expect(first.picks()).toEqual(['rock', 'paper']);
  });

  test('in two tabs stay in step', () => {
    const { picks } = mount();
    localStorage.setItem(storageKey, saveOf(['paper']));
    act(() => void dispatchEvent(new StorageEvent('storage', { key: storageKey })));
    expect(picks()).toEqual(['paper']);
  });

  test('lose no round when the news is late', () => {
    const { play, picks } = mount();
    localStorage.setItem(storageKey, saveOf(['paper']));
    play('rock');
    expect([picks(), storedRounds()]).toEqual([['paper', 'rock'], 2]);
  });
});
