// Checks that each tarball's files, exports and types agree.
import { execFileSync } from 'node:child_process';
import { tarball } from './tarballs.ts';

const attwFlags = ['--profile', 'esm-only', '--exclude-entrypoints', 'styles.css'];

for (const file of [tarball('core'), tarball('ui'), tarball('online')]) {
  execFileSync('publint', ['--strict', file], { stdio: 'inherit' });
  execFileSync('attw', [file, ...attwFlags], { stdio: 'inherit' });
}
