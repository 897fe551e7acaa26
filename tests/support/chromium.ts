import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    'Chromium was not found. Install it on PATH, or set CHROMIUM_PATH to its binary.',
  );
}

/** Playwright's launch options for the Chromium that is installed on this machine. */
export const launchOptions = { executablePath: findChromium() };

/** The two screens that the demo is tested and measured on. */
export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1280, height: 800 } };
