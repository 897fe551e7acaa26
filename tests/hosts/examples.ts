import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

const pagesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((file) => /\.mdx?$/.test(file))
    .map((file) => `${folder}/${file}`);

/** Writes every TypeScript example in the docs into `folder`, one file each. Returns how many. */
export function writeExamples(folder: string): number {
  cpSync('packages/ui/manual/examples', folder, { recursive: true });
  const pages = ['.', 'docs', 'packages/core', 'packages/ui', 'packages/ui/manual'].flatMap(
    pagesIn,
  );
  let count = 0;
  for (const page of pages) {
    for (const [, code] of readFileSync(page, 'utf8').matchAll(/^```tsx?\n(.*?)^```/gms)) {
      writeFileSync(`${folder}/${basename(page)}-${++count}.tsx`, `${code}\nexport {};\n`);
    }
  }
  return count;
}
