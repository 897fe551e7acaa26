import { act, renderHook } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { Match, useGameSource } from '../index.js';

const twoPeople = () => new Match({ player2: { name: 'Grace' } });
const screenOf = (source, initialProps) =>
  renderHook((options) => useGameSource(source, options), { initialProps });

test('lasts from the tap until the round shows', () => {
  vi.useFakeTimers();
  const match = twoPeople();
  const [ada, grace] = ['player1', 'player2'].map(
    (seat) => screenOf(match, { seat, revealDelay: 500 }).result,
  );
  const picks = () => [ada.current.ownPick, grace.current.ownPick];
  act(() => void ada.current.play('rock'));
  expect(picks()).toEqual(['rock', null]);
  act(() => void grace.current.play('paper'));
  expect(picks()).toEqual(['rock', 'paper']);
  act(() => void vi.advanceTimersByTime(500));
  expect(picks()).toEqual([null, null]);
});

test('is there while the pick is on its way, and goes if it is refused', async () => {
  const state = twoPeople().getState();
  const source = {
    getState: () => state,
    subscribe: () => () => {},
    pick: () => Promise.reject(new Error()),
  };
  const { result } = screenOf(source, { seat: 'player1' });
  act(() => void result.current.play('rock'));
  expect(result.current.ownPick).toBe('rock');
  await act(async () => {});
  expect(result.current.ownPick).toBeNull();
});

test('is kept from a shared screen, and from the next seat', () => {
  const shared = screenOf(twoPeople(), {}).result;
  act(() => void shared.current.play('rock'));
  expect(shared.current.ownPick).toBeNull();

  const { result, rerender } = screenOf(twoPeople(), { seat: 'player1' });
  act(() => void result.current.play('rock'));
  rerender({ seat: 'player2' });
  expect(result.current.ownPick).toBeNull();
});

test('does not outlive a reset', () => {
  const match = twoPeople();
  const { result } = screenOf(match, { seat: 'player1' });
  act(() => void result.current.play('rock'));
  act(() => match.reset());
  act(() => void match.pick('player1', 'paper'));
  expect(result.current.ownPick).toBeNull();
});
