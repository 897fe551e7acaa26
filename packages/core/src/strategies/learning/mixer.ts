import type { Expert } from './context.js';
import { EPSILON } from './numbers.js';

/**
 * Blends the experts by their record. Each is scored once for every rotation of its signal
 * ("they will play r moves further on"), which second-guesses someone who is predicting back.
 */
export class Mixer {
  /** How much likelier than even each of the person's moves is. */
  readonly forecast: Float64Array;
  readonly #size: number;
  readonly #decay: number;
  readonly #records: { expert: Expert; scores: Float64Array; variance: number }[];

  constructor(experts: Expert[], size: number, decay: number) {
    this.forecast = new Float64Array(size);
    this.#size = size;
    this.#decay = decay;
    this.#records = experts.map((expert) => ({
      expert,
      scores: new Float64Array(size),
      variance: 0,
    }));
  }

  /** Marks each expert's signal against the move that came. */
  score(theirs: number): void {
    const size = this.#size;
    const decay = this.#decay;
    for (const record of this.#records) {
      const { expert, scores } = record;
      for (let rotation = 0; rotation < size; rotation++) {
        scores[rotation] = decay * scores[rotation]! + expert.signal[theirs - rotation + size]!;
      }
      record.variance = decay * decay * record.variance + (expert.active ? 1 / size : 0);
    }
  }

  /** Makes the forecast from the experts' new signals. */
  blend(): void {
    const size = this.#size;
    const forecast = this.forecast.fill(0);
    let totalWeight = EPSILON;
    for (const { expert, scores, variance } of this.#records) {
      if (!expert.active) continue;
      for (let rotation = 0; rotation < size; rotation++) {
        const score = scores[rotation]!;
        // Cubed, so that the few records that stand clear of luck drown out the rest.
        const evidence = (score * Math.abs(score)) / (variance + 1);
        const weight = evidence * evidence * evidence;
        totalWeight += Math.abs(weight);
        for (let move = 0; move < size; move++) {
          forecast[move]! += weight * expert.signal[move - rotation + size]!;
        }
      }
    }
    for (let move = 0; move < size; move++) forecast[move]! /= totalWeight;
  }
}
