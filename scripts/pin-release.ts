// Copies the docs' programs and the online client's requests into tests/released/<version>, where
// the tests find them. A program that an earlier release has pinned unchanged is left out.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { examples, isForServer, RECIPES, writeProgram } from './examples.ts';
import type { Program } from './examples.ts';
import { recordRequests } from './record-requests.ts';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const release = `tests/released/${version}`;
if (existsSync(release)) throw new Error(`${release} exists already. Set the new version first.`);

/** A program without what says nothing of our API: how it is exported, and its return type. */
const gistOf = (code: string): string =>
  code.replace(/(?<=export )default |: ReactElement|import type \{ ReactElement.*\n/g, '');

const pinned = new Set(
  readdirSync('tests/released', { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => gistOf(readFileSync(join(parentPath, name), 'utf8'))),
);

function pin(program: Program, folder: string): void {
  if ([...program.values()].every((code) => pinned.has(gistOf(code)))) return;
  writeProgram(program, join(release, folder));
  for (const code of program.values()) pinned.add(gistOf(code));
  for (const path of program.keys()) console.log(join(release, folder, path));
}

const note = `What was new in ${version}. Never edit it: a change that needs an edit here breaks someone's program.\n`;
pin(new Map([['README.md', note]]), '.');
for (const example of examples()) pin(example, isForServer(example) ? 'server' : 'examples');
for (const [host, recipe] of Object.entries(RECIPES)) {
  for (const file of recipe) pin(new Map([file]), `recipes/${host}`);
}
writeFileSync(`${release}/requests.json`, await recordRequests());
