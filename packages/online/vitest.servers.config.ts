import { defineConfig } from 'vitest/config';
import { sourceAliases } from '../../tests/support/source-aliases.ts';

// The server's tests again with Redis and Postgres, and those that need processes of their own.
export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    include: ['packages/online/src/**/*.test.ts'],
    env: { WITH_SERVERS: 'yes' },
    setupFiles: 'tests/support/setup.ts',
    restoreMocks: true,
    testTimeout: 120_000,
    // These tests mostly wait, so two files can run at once on two cores.
    maxWorkers: 2,
  },
});
