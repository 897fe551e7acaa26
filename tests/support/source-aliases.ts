import { resolve } from 'node:path';

const source = (path: string): string => resolve(import.meta.dirname, '../../packages', path);

/** Points the package names at their sources, so tests and Storybook need no build. */
export const sourceAliases: Record<string, string> = {
  '@roshambo/core/vanilla': source('core/src/vanilla.ts'),
  '@roshambo/core/internal': source('core/src/internal.ts'),
  '@roshambo/core': source('core/src/index.ts'),
  '@roshambo/ui/styles.css': source('ui/src/styles.css'),
  '@roshambo/ui/internal': source('ui/src/internal.ts'),
  '@roshambo/ui/locales': source('ui/src/locales'),
  '@roshambo/ui': source('ui/src/index.ts'),
  '@roshambo/online/client': source('online/src/client/index.ts'),
  '@roshambo/online/server': source('online/src/server/index.ts'),
  '@roshambo/online/sqlite': source('online/src/stores/sqlite.ts'),
  '@roshambo/online/redis': source('online/src/stores/redis.ts'),
  '@roshambo/online/postgres': source('online/src/stores/postgres.ts'),
  '@roshambo/online/locales': source('online/src/locales'),
  '@roshambo/online': source('online/src/index.ts'),
};
