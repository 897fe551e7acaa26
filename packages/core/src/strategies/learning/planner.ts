import { Mixer } from './mixer.js';
import { EPSILON, softmax, sum } from './numbers.js';
import { Panel } from './panel.js';

const SLOW_DECAY = 1;
const FAST_DECAY = 0.9;
const LEAD_DECAY = 0.98;
/** At first, instinct counts for twice as much as what has been learned. */
const FIRST_TRUST = 2;
const TRUST_DECAY = 0.97;
const GUARD_DECAY = 0.998;
/** Once its plans are this far behind, it plays at random, which in a fair game cannot be beaten. */
const GUARD_LIMIT = -13;
const PLAN_SHARPNESS = 1 / 0.03;

/** Predicts the person's next move and plans the reply. Moves are numbers here. */
export class Planner {
  /** How much likelier than even each of the person's moves is. Good to act on, but overconfident. */
  belief: number[] = [];
  /** The chance of playing each move. */
  plan: number[] = [];
  readonly #payoffs: number[][];
  readonly #panel: Panel;
  readonly #slow: Mixer;
  readonly #fast: Mixer;
  /** How far the slow mixer has lately been ahead of the fast one. */
  #lead = 0;
  /** What its plans have lately been expected to win. */
  #guard = 0;
  /** The weight of instinct, which fades as evidence comes in. */
  #trust: number;

  /** `payoffs[mine][theirs]` is 1, 0 or -1. */
  constructor(payoffs: number[][], trust = FIRST_TRUST) {
    const size = payoffs.length;
    this.#payoffs = payoffs;
    this.#trust = trust;
    this.#panel = new Panel(size);
    this.#slow = new Mixer(this.#panel.experts, size, SLOW_DECAY);
    this.#fast = new Mixer(this.#panel.experts, size, FAST_DECAY);
    this.#replan();
  }

  get guarded(): boolean {
    return this.#guard < GUARD_LIMIT;
  }

  learn(mine: number, theirs: number): void {
    const expected = sum(this.plan.map((chance, move) => chance * this.#payoffs[move]![theirs]!));
    this.#guard = GUARD_DECAY * this.#guard + expected;
    this.#lead =
      LEAD_DECAY * this.#lead + this.#slow.forecast[theirs]! - this.#fast.forecast[theirs]!;
    this.#trust = this.#trust > EPSILON ? this.#trust * TRUST_DECAY : 0;
    this.#slow.score(theirs);
    this.#fast.score(theirs);
    this.#panel.learn(mine, theirs);
    this.#replan();
  }

  #replan(): void {
    const size = this.#payoffs.length;
    this.#slow.blend();
    this.#fast.blend();
    const slowShare = 1 / (1 + Math.exp(-this.#lead));
    this.belief = this.#payoffs.map((_, move) => {
      const learned =
        slowShare * this.#slow.forecast[move]! + (1 - slowShare) * this.#fast.forecast[move]!;
      return (learned + this.#trust * this.#panel.hunch(move)) / (1 + this.#trust);
    });
    const values = this.#payoffs.map((row) =>
      sum(row.map((payoff, theirs) => payoff * (1 / size + this.belief[theirs]!))),
    );
    this.plan = softmax(values, this.guarded ? 0 : PLAN_SHARPNESS);
  }
}
