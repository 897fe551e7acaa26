import fc from 'fast-check';
import { afterEach, expect, vi } from 'vitest';

// A passing run prints no errors. A test that expects one spies on `console.error`.
const logged: unknown[] = [];
console.error = (...parts) => void logged.push(parts);

afterEach(() => {
  vi.useRealTimers();
  expect(logged.splice(0), 'console.error was called').toEqual([]);
});

// A fixed seed makes a failure repeatable. Set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1), numRuns: 200 });
