import { normalize, softmax, sum } from './numbers.js';

/** Ways to read the evidence: how much each makes of instinct and of the experts, and its first weight. */
const READINGS = [
  { instinct: 0, experts: 0, prior: 0.2 },
  { instinct: 0.85, experts: 0, prior: 0.5 },
  { instinct: 2, experts: 0, prior: 0.18 },
  { instinct: 0.5, experts: 0.7, prior: 0.07 },
  { instinct: 0.5, experts: 2.2, prior: 0.035 },
  { instinct: 0, experts: 6, prior: 0.015 },
];
/** The share of weight that returns to the prior each round, since people change. */
const DRIFT = 0.005;

/** Makes honest odds, by weighing each way to read the evidence by how well it has predicted. */
export class Calibrator {
  /** The chance of each of the person's moves. */
  odds: number[] = [];
  #weights = READINGS.map(({ prior }) => prior);
  #readings: number[][] = [];

  /** Whether most of the weight is on readings that make more of instinct than of the experts. */
  get trustsInstinct(): boolean {
    const leanings = READINGS.map(({ instinct, experts }) => Math.sign(instinct - experts));
    return sum(leanings.map((leaning, i) => leaning * this.#weights[i]!)) > 0;
  }

  /** Marks each reading against the move that came. */
  score(theirs: number): void {
    const earned = normalize(this.#readings.map((odds, i) => this.#weights[i]! * odds[theirs]!));
    this.#weights = earned.map((weight, i) => (1 - DRIFT) * weight + DRIFT * READINGS[i]!.prior);
  }

  /** Makes the odds from the scores that each side gives the person's moves. */
  read(byInstinct: number[], byExperts: number[]): void {
    this.#readings = READINGS.map(({ instinct, experts }) =>
      softmax(
        byInstinct.map((score, move) => instinct * score + experts * byExperts[move]!),
        1,
      ),
    );
    this.odds = byInstinct.map((_, move) =>
      sum(this.#readings.map((odds, i) => this.#weights[i]! * odds[move]!)),
    );
  }
}
