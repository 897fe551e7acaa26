import { spawnSync } from 'node:child_process';
import limits from '../.size-limit.js';
import { atMost, heading, report } from '../packages/core/bench/report.ts';

/** Prints each row of .size-limit.js, the table that CI holds the packages to. */
export function benchSize(): void {
  const { stdout } = spawnSync('size-limit --json', { shell: true, encoding: 'utf8' });
  const rows: { name: string; size: number }[] = JSON.parse(stdout);

  heading('Size, minified and gzipped, in kB');
  for (const { name, limit } of limits) {
    const size = rows.find((row) => row.name === name)?.size ?? NaN;
    report(name, size / 1000, 2, atMost(parseFloat(limit)));
  }
}
