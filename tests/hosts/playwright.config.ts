import { defineConfig } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';

export default defineConfig({
  forbidOnly: !!process.env.CI,
  workers: 2,
  // Each host installs and builds from nothing.
  timeout: 600_000,
  outputDir: '../../test-results',
  reporter: 'list',
  use: { launchOptions },
});
