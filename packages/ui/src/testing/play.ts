import { act, fireEvent, screen } from '@testing-library/react';
import { afterEach, beforeEach, vi } from 'vitest';

/** Puts the calling test file on a clock that only `wait` moves. */
export function stopTheClock(): void {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());
}

export const wait = (milliseconds = 1000): void =>
  act(() => void vi.advanceTimersByTime(milliseconds));

export const button = (name: string | RegExp): HTMLElement => screen.getByRole('button', { name });

/** Focuses and clicks, as a browser does, with no time passing. */
export function tap(name: string | RegExp): void {
  const target = button(name);
  target.focus();
  fireEvent.click(target);
}

/** Taps each button in turn, at a person's pace. */
export function press(...names: (string | RegExp)[]): void {
  for (const name of names) {
    tap(name);
    wait();
  }
}

export const rows = (): (string | null)[] =>
  screen.queryAllByRole('listitem').map((row) => row.textContent);

/** Each bar as "label figure length". */
export const bars = (): string[] =>
  [...document.querySelectorAll('.rps-bar')].map((bar) =>
    [
      ...[...bar.children].map((part) => part.textContent),
      bar.querySelector('rect')?.getAttribute('width'),
    ].join(' '),
  );
