import fc from 'fast-check';
import { afterEach, vi } from 'vitest';

afterEach(() => void vi.useRealTimers());

// A fixed seed makes a failure repeatable. Set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1), numRuns: 200 });
