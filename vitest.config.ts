import { defineConfig } from 'vitest/config';
import { sourceAliases } from './tests/support/source-aliases.ts';

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    restoreMocks: true,
    testTimeout: 30_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'logic',
          include: ['packages/core/**/*.test.ts'],
          setupFiles: 'tests/support/setup.ts',
        },
      },
      {
        extends: true,
        test: {
          name: 'react',
          environment: 'jsdom',
          include: [
            'packages/{core,online}/**/*.test.tsx',
            '{packages/ui,apps/demo}/src/**/*.test.{ts,tsx}',
            'tests/released/*.test.tsx',
          ],
          setupFiles: ['tests/support/setup.ts', 'tests/support/setup-dom.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'node',
          include: [
            'packages/online/src/**/*.test.ts',
            'apps/demo/server/*.test.ts',
            'tests/*.test.ts',
            'tests/released/*.test.ts',
          ],
          exclude: ['**/{processes,short-lived}.test.ts'],
          setupFiles: 'tests/support/setup.ts',
        },
      },
      {
        test: {
          name: 'types',
          include: [],
          typecheck: { enabled: true, tsconfig: 'tsconfig.test-d.json' },
        },
      },
    ],
  },
});
