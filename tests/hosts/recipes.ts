import { cpSync, existsSync, readdirSync } from 'node:fs';
import { RECIPES, writeProgram } from '../../scripts/examples.ts';

/** Files for an app, as some version of the docs gives them. */
export interface Recipe {
  /** A release's number, or "latest" for the docs as they are. */
  version: string;
  writeTo(folder: string): void;
}

/** The docs' recipe for a host, and each release's, which is its files over those of earlier ones. */
export function recipesFor(host: keyof typeof RECIPES): Recipe[] {
  const pathOf = (version: string): string => `tests/released/${version}/recipes/${host}`;
  const versions = readdirSync('tests/released').filter((version) => existsSync(pathOf(version)));
  return [
    { version: 'latest', writeTo: (folder) => writeProgram(RECIPES[host], folder) },
    ...versions.map((version, index) => ({
      version,
      writeTo: (folder: string) =>
        versions
          .slice(0, index + 1)
          .forEach((each) => cpSync(pathOf(each), folder, { recursive: true })),
    })),
  ];
}
