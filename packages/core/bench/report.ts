/** A limit a margin beyond today's figure, which catches a change for the worse. */
export interface Guard {
  text: string;
  holds: (value: number) => boolean;
}

export const atLeast = (limit: number): Guard => ({
  text: `≥ ${limit}`,
  holds: (value) => value >= limit,
});
export const atMost = (limit: number): Guard => ({
  text: `≤ ${limit}`,
  holds: (value) => value <= limit,
});

export function heading(text: string): void {
  console.log(`\n${text}`);
}

/** Prints one figure. One that is past its guard is marked, and fails the run. */
export function report(name: string, value: number, digits: number, guard?: Guard): void {
  const isWorse = guard && !guard.holds(value);
  const figure = value.toLocaleString('en', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  console.log(
    `  ${name.padEnd(52)}${figure.padStart(12)}  ${guard?.text ?? ''}${isWorse ? '  WORSE' : ''}`.trimEnd(),
  );
  if (isWorse) process.exitCode = 1;
}

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The value that this share of the values lie at or below. */
export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]!;
