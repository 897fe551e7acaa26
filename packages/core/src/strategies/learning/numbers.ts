export const EPSILON = 1e-9;

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Scales the values to sum to 1. */
export function normalize(values: number[]): number[] {
  const total = sum(values);
  return values.map((value) => value / total);
}

/** Turns scores into chances. A `sharpness` of 0 makes them even; a large one favours the best. */
export function softmax(scores: number[], sharpness: number): number[] {
  const best = Math.max(...scores);
  return normalize(scores.map((score) => Math.exp((score - best) * sharpness)));
}
