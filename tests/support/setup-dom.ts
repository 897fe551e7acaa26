import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterEach } from 'vitest';

configure({ asyncUtilTimeout: 10_000 });
Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });

// From version 25, Node has globals of these names, which would hide jsdom's.
const { window } = (globalThis as unknown as { jsdom: { window: typeof globalThis } }).jsdom;
for (const name of ['localStorage', 'sessionStorage', 'Storage'] as const) {
  Object.defineProperty(globalThis, name, { get: () => window[name], configurable: true });
}

afterEach(() => {
  cleanup();
  localStorage.clear();
});
