import { Calibrator } from './calibrator.js';
import type { Instinct } from './instinct.js';
import { Mixer } from './mixer.js';
import { softmax, sum } from './numbers.js';
import { Panel } from './panel.js';

const SLOW_DECAY = 1;
const FAST_DECAY = 0.9;
const LEAD_DECAY = 0.98;
const GUARD_DECAY = 0.998;
/** Once its plans are this far behind, it plays at random, which in a fair game cannot be beaten. */
const GUARD_LIMIT = -13;
/** Its first plans are loose, or a player could learn an opening that always wins. */
const FIRST_SHARPNESS = 1;
const SHARPNESS_GROWTH = 1.4;
const MAX_SHARPNESS = 100;

/** Predicts the person's next move and plans the reply. Moves are numbers here. With n moves, a round costs O(n²). */
export class Planner {
  /** The chance of playing each move. */
  plan: number[] = [];
  readonly #payoffs: number[][];
  readonly #instinct: Instinct<string>;
  readonly #panel: Panel;
  readonly #slow: Mixer;
  readonly #fast: Mixer;
  readonly #calibrator = new Calibrator();
  /** How far the slow mixer has lately been ahead of the fast one. */
  #lead = 0;
  /** What its plans have lately been expected to win. */
  #guard = 0;
  #sharpness = FIRST_SHARPNESS;

  /** `payoffs[mine][theirs]` is 1, 0 or -1. */
  constructor(payoffs: number[][], instinct: Instinct<string>) {
    const size = payoffs.length;
    this.#payoffs = payoffs;
    this.#instinct = instinct;
    this.#panel = new Panel(size);
    this.#slow = new Mixer(this.#panel.experts, size, SLOW_DECAY);
    this.#fast = new Mixer(this.#panel.experts, size, FAST_DECAY);
    this.#replan();
  }

  /** The chance of each of the person's moves. The plan is made from these and nothing else. */
  get odds(): number[] {
    return this.#calibrator.odds;
  }

  get trustsInstinct(): boolean {
    return this.#instinct.strength > 0.5 && this.#calibrator.trustsInstinct;
  }

  get guarded(): boolean {
    return this.#guard < GUARD_LIMIT;
  }

  learn(mine: number, theirs: number): void {
    const expected = sum(this.plan.map((chance, move) => chance * this.#payoffs[move]![theirs]!));
    this.#guard = GUARD_DECAY * this.#guard + expected;
    this.#lead =
      LEAD_DECAY * this.#lead + this.#slow.forecast[theirs]! - this.#fast.forecast[theirs]!;
    this.#slow.score(theirs);
    this.#fast.score(theirs);
    this.#panel.learn(mine, theirs);
    this.#instinct.learn(mine, theirs);
    this.#calibrator.score(theirs);
    this.#sharpness = Math.min(MAX_SHARPNESS, this.#sharpness * SHARPNESS_GROWTH);
    this.#replan();
  }

  /** How much likelier than even each of the person's moves is, by the experts. They are overconfident. */
  #askExperts(): number[] {
    this.#slow.blend();
    this.#fast.blend();
    const slowShare = 1 / (1 + Math.exp(-this.#lead));
    return this.#payoffs.map(
      (_, move) =>
        slowShare * this.#slow.forecast[move]! + (1 - slowShare) * this.#fast.forecast[move]!,
    );
  }

  #replan(): void {
    const byExperts = this.#askExperts();
    const { scores, strength } = this.#instinct;
    // The experts take up what instinct gives up. Otherwise the odds would be too timid.
    const byInstinct = scores.map(
      (score, move) => strength * score + (1 - strength) * byExperts[move]!,
    );
    this.#calibrator.read(byInstinct, byExperts);
    const values = this.#payoffs.map((row) =>
      sum(row.map((payoff, theirs) => payoff * this.odds[theirs]!)),
    );
    this.plan = softmax(values, this.guarded ? 0 : this.#sharpness);
  }
}
