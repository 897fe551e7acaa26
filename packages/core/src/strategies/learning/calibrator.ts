import { normalize, softmax, sum } from './numbers.js';

/** Ways to read a belief, from "it means nothing" to "it is all but certain". */
const SHARPNESS = [0, 0.6, 1.5, 3, 6];
/** The weight of each reading before there is any evidence. */
const PRIOR = [0.3, 0.3, 0.2, 0.15, 0.05];
/** The share of weight that returns to the prior each round, since people change. */
const DRIFT = 0.005;

/** Turns a belief into honest odds, by weighing each way to read it by how well it has predicted. */
export class Calibrator {
  /** The chance of each of the person's moves. */
  odds: number[] = [];
  #weights = PRIOR;
  #readings: number[][] = [];

  constructor(belief: number[]) {
    this.#read(belief);
  }

  learn(theirs: number, nextBelief: number[]): void {
    const earned = normalize(this.#readings.map((odds, i) => this.#weights[i]! * odds[theirs]!));
    this.#weights = earned.map((weight, i) => (1 - DRIFT) * weight + DRIFT * PRIOR[i]!);
    this.#read(nextBelief);
  }

  #read(belief: number[]): void {
    this.#readings = SHARPNESS.map((sharpness) => softmax(belief, sharpness));
    this.odds = belief.map((_, move) =>
      sum(this.#readings.map((odds, i) => this.#weights[i]! * odds[move]!)),
    );
  }
}
