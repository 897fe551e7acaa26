import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const pagesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((file) => /\.mdx?$/.test(file))
    .map((file) => `${folder}/${file}`);

const examplesIn = (page: string): string[] =>
  [...readFileSync(page, 'utf8').matchAll(/^```tsx?\n(.*?)^```/gms)].map(([, code]) => `${code}`);

/** The file of a Next.js app that an example's first line names. */
const nextFileOf = (code: string): string | undefined => /^\/\/ (app\/\S+)/.exec(code)?.[1];

/** Writes the Next.js recipes into an app. Returns how many files they make. */
export function writeRecipes(app: string): number {
  const recipes = examplesIn('docs/online.md').filter(nextFileOf);
  for (const code of recipes) {
    const path = join(app, `${nextFileOf(code)}`);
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
    for (const code of examplesIn(page).filter((example) => !nextFileOf(example))) {
      writeFileSync(`${folder}/${basename(page)}-${++count}.tsx`, `${code}\nexport {};\n`);
    }
  }
  return count;
}
