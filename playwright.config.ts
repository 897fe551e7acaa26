import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.ts';

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const desktop = { viewport: { width: 1280, height: 800 } };

export default defineConfig({
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  timeout: 90_000,
  reporter: 'list',
  use: { launchOptions },
  projects: [
    { name: 'phone', testDir: 'apps/demo/e2e', use: phone },
    { name: 'desktop', testDir: 'apps/demo/e2e', use: desktop },
    { name: 'stories', testDir: '.storybook/e2e', use: desktop },
  ],
});
