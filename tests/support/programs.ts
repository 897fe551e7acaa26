import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path that `variable` gives, or else the first of these programs that is on PATH. */
export function findProgram(names: string[], variable: string): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    `${names[0]} was not found. Install it on PATH, or set ${variable} to its binary.`,
  );
}
