/** Counts how the person has answered each situation. Both are numbers. */
export class FrequencyTable {
  readonly #answers: number;
  readonly #decay: number;
  readonly #doubt: number;
  readonly #rows = new Map<number, { counts: number[]; total: number }>();
  #present: { counts: number[]; total: number } | undefined;

  /**
   * `decay` is what is left of the old counts when a new one comes. `doubt` is added to the total,
   * so that a few rounds count for less than many.
   */
  constructor(answers: number, { decay = 1, doubt = 3 } = {}) {
    this.#answers = answers;
    this.#decay = decay;
    this.#doubt = doubt;
  }

  /** Counts the answer to the present situation, if there was one. */
  add(answer: number): void {
    const present = this.#present;
    if (!present) return;
    for (let each = 0; each < this.#answers; each++) present.counts[each]! *= this.#decay;
    present.counts[answer]!++;
    present.total = present.total * this.#decay + 1;
  }

  moveOn(situation: number): void {
    this.#present = this.#rows.get(situation) ?? {
      counts: Array(this.#answers).fill(0),
      total: 0,
    };
    this.#rows.set(situation, this.#present);
  }

  /** How often the present situation has had this answer. */
  record(answer: number): { count: number; total: number } {
    return { count: this.#present?.counts[answer] ?? 0, total: this.#present?.total ?? 0 };
  }

  /** How far that is above chance, as a share of the rounds. */
  excess(answer: number): number {
    const { count, total } = this.record(answer);
    return (count - total / this.#answers) / (total + this.#doubt);
  }
}
