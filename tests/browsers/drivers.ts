// Playwright drives only its own builds of these two, so each gets the few commands that it needs.
import { spawn } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { freePort } from '../../packages/online/src/testing/databases.ts';
import { findProgram } from '../support/programs.ts';

export interface Driver {
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  /** A real click, at a point in the viewport. */
  click(x: number, y: number): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function firefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram(['firefox-esr', 'firefox'], 'FIREFOX_PATH'),
    extraPrefsFirefox: {
      'app.update.enabled': false,
      'datareporting.policy.dataSubmissionEnabled': false,
      'toolkit.telemetry.enabled': false,
    },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

/** WebKitGTK, on Linux, in a display of its own. */
export async function webkit(): Promise<Driver> {
  const port = await freePort();
  const program = findProgram(['WebKitWebDriver'], 'WEBKIT_DRIVER_PATH');
  const server = spawn(
    'timeout',
    ['120', 'xvfb-run', '-a', program, '--host=127.0.0.1', `--port=${port}`],
    {
      env: { ...process.env, LIBGL_ALWAYS_SOFTWARE: '1', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
      stdio: 'ignore',
    },
  );
  const base = `http://127.0.0.1:${port}`;
  for (let tries = 0; tries < 100 && !(await fetch(`${base}/status`).catch(() => null)); tries++)
    await sleep(200);

  async function send(path: string, body: object): Promise<Record<string, unknown>> {
    const response = await fetch(base + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }

  const libraries = readdirSync('/usr/lib').find((name) => name.endsWith('-linux-gnu'));
  const binary = `/usr/lib/${libraries}/webkit2gtk-4.1/MiniBrowser`;
  const alwaysMatch = { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
  const session = `/session/${(await send('/session', { capabilities: { alwaysMatch } })).sessionId}`;
  await send(`${session}/window/rect`, { width: 600, height: 800 });
  return {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (expression) =>
      send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click(x, y) {
      const actions = [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      return send(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    // `timeout` passes the signal on to all that it started.
    close: () => fetch(base + session, { method: 'DELETE' }).finally(() => server.kill()),
  };
}
