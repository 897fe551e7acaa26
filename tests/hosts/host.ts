import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { tarball } from '../../scripts/tarballs.ts';

/** Someone else's project, outside the workspace. */
export interface Host {
  folder: string;
  run(command: string): string;
  remove(): void;
}

export const packed: string[] = [tarball('core'), tarball('ui')];

export const react = (version: string): string[] => [`react@${version}`, `react-dom@${version}`];

// Nothing of the workspace's package manager or module paths may reach the host.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(p?npm_(?!config_registry)|NODE_PATH)/.test(name),
  ),
);

/** Copies a host app to a new folder and installs `packages` into it with npm. */
export function createHost(app: string, packages: string[]): Host {
  const folder = mkdtempSync(join(tmpdir(), 'roshambo-host-'));
  cpSync(`tests/hosts/${app}`, folder, { recursive: true });
  const run = (command: string): string => {
    const { status, stdout, stderr } = spawnSync(command, {
      cwd: folder,
      env,
      shell: true,
      maxBuffer: Infinity,
      encoding: 'utf8',
    });
    if (status !== 0) throw new Error(`${command} failed:\n${stdout}${stderr}`);
    return stdout;
  };
  run(`npm install ${packages.map((name) => `"${name}"`).join(' ')}`);
  return { folder, run, remove: () => rmSync(folder, { recursive: true }) };
}
