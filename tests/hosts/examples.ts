import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const pagesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((file) => /\.mdx?$/.test(file))
    .map((file) => `${folder}/${file}`);

const examplesIn = (page: string): string[] =>
  [...readFileSync(page, 'utf8').matchAll(/^```[jt]sx?\n(.*?)^```/gms)].map(
    ([, code]) => `${code}`,
  );

/** The file that an example's first line names. Such an example needs an app round it. */
const fileOf = (code: string): string | undefined => /^\/\/ (\S+\.[jt]sx?)$/m.exec(code)?.[1];

/** Writes a page's files into an app. Returns how many there are. */
export function writeFiles(page: string, app: string): number {
  const recipes = examplesIn(page).filter(fileOf);
  for (const code of recipes) {
    const path = join(app, `${fileOf(code)}`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
  }
  return recipes.length;
}

/** Writes every other TypeScript example in the docs into `folder`, one file each. Returns how many. */
export function writeExamples(folder: string): number {
  cpSync('packages/ui/manual/examples', folder, { recursive: true });
  const pages = [
    '.',
    'docs',
    'packages/core',
    'packages/ui',
    'packages/online',
    'packages/ui/manual',
  ].flatMap(pagesIn);
  let count = 0;
  for (const page of pages) {
    for (const code of examplesIn(page).filter((example) => !fileOf(example))) {
      writeFileSync(`${folder}/${basename(page)}-${++count}.tsx`, `${code}\nexport {};\n`);
    }
  }
  return count;
}
