import { spawnSync } from 'node:child_process';
import { atMost, heading, report } from '../packages/core/bench/report.ts';

const BUDGETS = {
  RockPaperScissors: 4,
  useRockPaperScissors: 5.5,
  'learningStrategy, with its sentences': 3,
  Game: 12.5,
  'styles.css': 4,
};

export function benchSize(): void {
  const { stdout } = spawnSync('size-limit --json', { shell: true, encoding: 'utf8' });
  const sizes: { name: string; size: number }[] = JSON.parse(stdout);
  const kB = (name: string): number =>
    (sizes.find((each) => each.name === name)?.size ?? NaN) / 1000;

  heading('Size, minified and gzipped, in kB');
  for (const [name, budget] of Object.entries(BUDGETS)) report(name, kB(name), 2, atMost(budget));
  report('OnlineGame, over Game', kB('OnlineGame') - kB('Game'), 2, atMost(4));
}
