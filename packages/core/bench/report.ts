/** A target: its wording, and whether a figure meets it. */
export interface Target {
  text: string;
  met: (value: number) => boolean;
}

export const atLeast = (limit: number): Target => ({
  text: `≥ ${limit}`,
  met: (value) => value >= limit,
});
export const atMost = (limit: number): Target => ({
  text: `≤ ${limit}`,
  met: (value) => value <= limit,
});

export function heading(text: string): void {
  console.log(`\n${text}`);
}

/** Prints one figure. A missed target is marked, and fails the run. */
export function report(name: string, value: number, digits: number, target?: Target): void {
  const missed = target && !target.met(value);
  const figure = value.toLocaleString('en', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  console.log(
    `  ${name.padEnd(52)}${figure.padStart(12)}  ${target?.text ?? ''}${missed ? '  MISSED' : ''}`.trimEnd(),
  );
  if (missed) process.exitCode = 1;
}

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The value that this share of the values lie at or below. */
export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]!;
