// Prints every measured figure beside its guard: npm run bench -- [--only=part,part] [folder]
import { parseArgs } from 'node:util';
import { benchDemo } from '../apps/demo/bench/demo.ts';
import { printFit } from '../packages/core/bench/fit.ts';
import { benchOpenings } from '../packages/core/bench/openings.ts';
import { benchPeople, readPeople } from '../packages/core/bench/people.ts';
import { benchSpeed } from '../packages/core/bench/speed.ts';
import { benchStrength } from '../packages/core/bench/strength.ts';
import { benchServer } from '../packages/online/bench/server.ts';

const { values, positionals } = parseArgs({
  args: process.argv.slice(2).filter((argument) => argument !== '--'),
  options: { only: { type: 'string' } },
  allowPositionals: true,
});
const [folder] = positionals;

const withPeople = (run: (folder: string) => void) => (): void =>
  folder
    ? run(folder)
    : console.log('Skipping recorded people. To include them: npm run bench -- <folder>');

const PARTS: Record<string, () => unknown> = {
  fit: withPeople((folder) => printFit(readPeople(folder))),
  people: withPeople(benchPeople),
  strength: benchStrength,
  openings: benchOpenings,
  speed: benchSpeed,
  server: benchServer,
  demo: benchDemo,
};

for (const name of values.only?.split(',') ?? Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part)
    throw new Error(`There is no part "${name}". Choose from ${Object.keys(PARTS).join(', ')}.`);
  await part();
}
