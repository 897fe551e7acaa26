// The programs that the docs and the manual give their readers.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

/** The text of each file of a program, by its path. */
export type Program = Map<string, string>;

const PAGE_FOLDERS = [
  '.',
  'docs',
  'packages/core',
  'packages/ui',
  'packages/online',
  '.storybook/manual',
];

/** The examples that Storybook plays, and shows the code of. */
export const EXAMPLE_FOLDERS = ['packages/ui/examples', 'packages/online/examples'];

const codeIn = (page: string): string[] =>
  [...readFileSync(page, 'utf8').matchAll(/^```[jt]sx?\n(.*?)^```/gms)].map(
    ([, code]) => `${code}`,
  );

/** The file that the code's first line names. Such code is part of a recipe. */
const fileOf = (code: string): string | undefined => /^\/\/ (\S+\.[jt]sx?)$/m.exec(code)?.[1];

/** The files that a page gives for an app. */
const filesIn = (page: string): [string, string][] =>
  codeIn(`docs/${page}.md`).flatMap((code) => {
    const file = fileOf(code);
    return file ? [[file, code]] : [];
  });

const recipeIn = (...pages: string[]): Program => new Map(pages.flatMap(filesIn));

/** The docs' recipes, by the host in tests/hosts that runs them. `serverless` shares `next-online`. */
export const RECIPES = {
  'next-online': recipeIn('online', 'prize'),
  serverless: recipeIn('serverless'),
  jest: recipeIn('testing'),
  mui: recipeIn('own-pieces'),
  knockout: recipeIn('knockout'),
  backend: recipeIn('backend', 'sources'),
  express: recipeIn('vite', 'channel'),
};

/** A file in `folder`, and all that it imports by a relative path. */
function programAt(folder: string, entry: string): Program {
  const read = (path: string): string => readFileSync(`${folder}/${path}`, 'utf8');
  const program: Program = new Map([[entry, read(entry)]]);
  // Iterating a Map also visits the entries added on the way, so imports of imports are found.
  for (const [path, code] of program) {
    for (const { fileName } of ts.preProcessFile(code).importedFiles) {
      if (!fileName.startsWith('.')) continue;
      const imported = posix.join(path, '..', fileName.replace(/\.js$/, '.ts'));
      program.set(imported, read(imported));
    }
  }
  return program;
}

function examplesIn(page: string): Program[] {
  const name = page
    .toLowerCase()
    .replace(/\.mdx?$/, '')
    .replaceAll('/', '-');
  return codeIn(page)
    .filter((code) => !fileOf(code))
    .map((code, index) => new Map([[`${name}-${index + 1}.tsx`, code]]));
}

/** Every program that runs on its own, unlike a recipe, which is part of an app. */
export function examples(): Program[] {
  const pages = PAGE_FOLDERS.flatMap((folder) =>
    readdirSync(folder).map((file) => posix.join(folder, file)),
  ).filter((file) => /\.mdx?$/.test(file));
  const played = EXAMPLE_FOLDERS.flatMap((folder) =>
    readdirSync(folder)
      .filter((file) => file.endsWith('.tsx'))
      .map((file) => programAt(folder, file)),
  );
  return [...pages.flatMap(examplesIn), ...played];
}

/** Loading such an example opens a database, so it is kept apart from those that run in a page. */
export const isForServer = (program: Program): boolean =>
  [...program.values()].some((code) => code.includes('@roshambo/online/server'));

export function writeProgram(program: Program, folder: string): void {
  for (const [path, code] of program) {
    mkdirSync(`${folder}/${posix.dirname(path)}`, { recursive: true });
    writeFileSync(`${folder}/${path}`, code);
  }
}
