import { expect, test } from '@playwright/test';
import { existsSync } from 'node:fs';
import { tarball } from '../../scripts/tarballs.ts';
import { createHost } from './host.ts';

test('vanilla runs in plain Node without React, by import and by require', () => {
  const host = createHost('node', [tarball('core')]);
  expect(existsSync(`${host.folder}/node_modules/react`)).toBe(false);
  for (const script of ['by-import.js', 'by-require.cjs']) {
    expect(host.run(`node ${script}`)).toMatch(/^Ada selected Rock, CPU selected \w+: /);
  }
  host.remove();
});
