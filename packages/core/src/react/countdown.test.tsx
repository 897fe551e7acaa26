import { act, render, renderHook } from '@testing-library/react';
import fc from 'fast-check';
import { Activity, StrictMode, useEffect, useLayoutEffect } from 'react';
import { beforeEach, expect, test, vi } from 'vitest';
import { friends, playRound } from '../testing/helpers.js';
import { useGameSource } from './use-game-source.js';
import { useRockPaperScissors } from './use-rock-paper-scissors.js';

beforeEach(() => void vi.useFakeTimers());

const DELAY = 900;
const wait = (milliseconds) => act(() => void vi.advanceTimersByTime(milliseconds));
const logTo = (log) => ({
  onRound: (round) => log.push(`round ${round.number}`),
  onMatchEnd: () => log.push('end'),
});

const steps = fc.array(
  fc.constantFrom(
    ...['win', 'win', 'win', 'tie', 'wait', 'wait long', 'render', 'swap', 'remount'],
    ...['reset', 'rematch', 'reset outside', 'rematch outside'],
  ),
  { maxLength: 30, size: 'max' },
);

test.each([
  ['useGameSource', ({ source, ...options }) => useGameSource(source, options)],
  ['useRockPaperScissors', useRockPaperScissors],
])('%s tells of each round once, before whatever replaces it', (_, useHook) => {
  const property = fc.property(steps, fc.constantFrom(1, 3), (steps, bestOf) => {
    const told = [];
    const expected = [];
    let held = [];
    let remaining = 0;
    let renders = 0;
    let source = friends({ bestOf });

    // Each render's callbacks sign their calls, and say whether the round's match was still there.
    function props() {
      const [render, shown] = [++renders, source];
      const tell = (what) => told.push([what, render, shown.getState().rounds.length > 0]);
      return {
        source,
        revealDelay: DELAY,
        onRound: (round) => tell(`round ${round.number}`),
        onMatchEnd: () => tell('end'),
      };
    }
    function expectHeld({ isMatchThere = true } = {}) {
      expected.push(...held.map((what) => [what, renders, isMatchThere]));
      held = [];
    }
    const mount = () => renderHook(useHook, { initialProps: props(), wrapper: StrictMode });
    let hook = mount();

    for (const step of steps) {
      const game = hook.result.current;
      if (step === 'win' || step === 'tie') {
        const isPlayed = !held.length && !source.getState().winner;
        act(() => {
          game.play('rock');
          game.play(step === 'win' ? 'scissors' : 'rock', 'player2');
        });
        const { rounds, winner } = source.getState();
        if (isPlayed) held = [`round ${rounds.length}`, ...(winner ? ['end'] : [])];
        if (isPlayed) remaining = DELAY;
      } else if (step === 'wait' || step === 'wait long') {
        const time = step === 'wait' ? DELAY / 2 : DELAY;
        remaining -= time;
        if (remaining <= 0) expectHeld();
        wait(time);
      } else if (step === 'render') {
        hook.rerender(props());
      } else if (step === 'swap') {
        expectHeld();
        source = friends({ bestOf });
        hook.rerender(props());
      } else if (step === 'remount') {
        expectHeld();
        hook.unmount();
        hook = mount();
      } else {
        const [action, outside] = step.split(' ');
        expectHeld({ isMatchThere: !outside });
        act(() => (outside ? source : game)[action]());
      }
      expect(told).toEqual(expected);
      expect(hook.result.current.phase === 'revealing').toBe(held.length > 0);
      expect(hook.result.current.allRounds).toHaveLength(
        source.getState().allRounds.length - (held.length ? 1 : 0),
      );
    }
    expectHeld();
    hook.unmount();
    expect([told, vi.getTimerCount()]).toEqual([expected, 0]);
  });
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  fc.assert(property);
});

function Player({ source, log, useMountEffect = useEffect }) {
  const { play, phase } = useGameSource(source, { revealDelay: DELAY, ...logTo(log) });
  useMountEffect(() => void [play('rock'), play('paper', 'player2')], [play]);
  return phase;
}

test.each([useEffect, useLayoutEffect])(
  "StrictMode's trial unmount tells nothing, case %#",
  (use) => {
    const log = [];
    const { container } = render(
      <StrictMode>
        <Player source={friends({ bestOf: 1 })} log={log} useMountEffect={use} />
      </StrictMode>,
    );
    wait(DELAY - 1);
    expect([log, container.textContent]).toEqual([[], 'revealing']);
    wait(1);
    expect([log, container.textContent]).toEqual([['round 1', 'end'], 'over']);
  },
);

test('a game that is hidden in its countdown still tells of it, once', () => {
  const log = [];
  const player = <Player source={friends({ bestOf: 1 })} log={log} />;
  const { rerender, container } = render(<Activity>{player}</Activity>);
  rerender(<Activity mode="hidden">{player}</Activity>);
  wait(DELAY);
  expect(log).toEqual(['round 1', 'end']);
  rerender(<Activity>{player}</Activity>);
  expect([log, container.textContent]).toEqual([['round 1', 'end'], 'over']);
});

test.each([{ bestOf: 3 }, { storageKey: 'other' }])('a new option ends it too: %j', (change) => {
  const log = [];
  const initialProps = { player2: {}, bestOf: 1, revealDelay: DELAY, ...logTo(log) };
  const { result, rerender } = renderHook(useRockPaperScissors, { initialProps });
  act(() => void [result.current.play('rock'), result.current.play('paper', 'player2')]);
  rerender({ ...initialProps, ...change });
  expect([log, result.current.phase]).toEqual([['round 1', 'end'], 'picking']);
});

test('the order holds when a callback plays the game that has replaced its own', () => {
  const log = [];
  const source = friends({ bestOf: 1 });
  function onRound(round) {
    log.push(round.moves.player1);
    if (round.moves.player1 === 'rock') playRound(source, 'paper', 'paper');
  }
  renderHook(() => useGameSource(source, { ...logTo(log), onRound, revealDelay: DELAY }));
  act(() => playRound(source, 'rock', 'paper'));
  act(() => source.reset());
  expect(log).toEqual(['rock', 'end']);
  wait(DELAY);
  expect(log).toEqual(['rock', 'end', 'paper']);
});

test('a callback that throws stops neither the other nor the reset', () => {
  const log = [];
  const source = friends({ bestOf: 1 });
  const onRound = () => {
    throw new Error('Mine');
  };
  const { result } = renderHook(() =>
    useGameSource(source, { ...logTo(log), onRound, revealDelay: DELAY }),
  );
  act(() => playRound(source, 'rock', 'paper'));
  act(() => expect(result.current.reset).toThrow('Mine'));
  expect([log, source.getState().allRounds]).toEqual([['end'], []]);
});
