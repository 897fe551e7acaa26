import { findProgram } from './programs.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** Playwright's launch options for the Chromium that is installed on this machine. */
export const launchOptions = { executablePath: findProgram(NAMES, 'CHROMIUM_PATH') };

/** The two screens that the demo is tested and measured on. */
export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1280, height: 800 } };
