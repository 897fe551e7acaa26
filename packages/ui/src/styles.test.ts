import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const variablesIn = (text) => [...new Set(text.match(/--rps-[a-z][a-z-]*/g))].sort();

test('the manual lists exactly the variables that the styles read', () => {
  const styles = readdirSync('packages/ui/src', { recursive: true })
    .filter((file) => file.endsWith('.css'))
    .map((file) => readFileSync(`packages/ui/src/${file}`, 'utf8'));
  const manual = readFileSync('packages/ui/manual/theming.mdx', 'utf8');
  expect(variablesIn(manual)).toContain('--rps-ink');
  expect(variablesIn(styles.join())).toEqual(variablesIn(manual));
});
