import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export { tarballs as packed } from '../../scripts/tarballs.ts';

/** Someone else's project, outside the workspace. */
export interface Host {
  folder: string;
  run(command: string, variables?: NodeJS.ProcessEnv): string;
  /** Starts Node with these arguments, for a few minutes at most. `HOURS` sets its clock ahead. */
  start(command: string, variables?: object, cwd?: string): ChildProcess;
  /** The lines of one of its files, which need not exist yet. */
  lines(file: string): string[];
  /** The text of every file in one of its folders. */
  read(folder: string): string;
  env: NodeJS.ProcessEnv;
  remove(): void;
}

export const react = (version: string): string[] => [`react@${version}`, `react-dom@${version}`];

// Nothing of the workspace's package manager or module paths may reach the host.
const env = Object.fromEntries(
  Object.entries({ ...process.env, NEXT_TELEMETRY_DISABLED: '1' }).filter(
    ([name]) => !/^(p?npm_(?!config_registry)|NODE_PATH)/.test(name),
  ),
);

const LATER = new URL('later.js', import.meta.url).href;

/** Copies a host app to a new folder and installs `packages` into it with npm. */
export function createHost(app: string, packages: string[]): Host {
  const folder = mkdtempSync(join(tmpdir(), 'roshambo-host-'));
  cpSync(`tests/hosts/${app}`, folder, { recursive: true });
  const run: Host['run'] = (command, variables) => {
    const { status, stdout, stderr } = spawnSync(command, {
      cwd: folder,
      env: { ...env, ...variables },
      shell: true,
      maxBuffer: Infinity,
      encoding: 'utf8',
    });
    if (status !== 0) throw new Error(`${command} failed:\n${stdout}${stderr}`);
    return stdout;
  };
  run(`npm install --allow-git=root ${packages.map((name) => `"${name}"`).join(' ')}`);
  const start: Host['start'] = (command, variables, cwd = folder) =>
    spawn('node', ['--import', LATER, ...command.split(' ')], {
      cwd,
      env: { ...env, ...variables },
      timeout: 300_000,
      killSignal: 'SIGKILL',
    });
  const lines: Host['lines'] = (file) =>
    readFileSync(join(folder, file), { encoding: 'utf8', flag: 'a+' }).match(/.+/g) ?? [];
  const read = (part: string): string =>
    readdirSync(join(folder, part), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'))
      .join('\n');
  return {
    folder,
    run,
    start,
    lines,
    read,
    env,
    remove: () => rmSync(folder, { recursive: true }),
  };
}
