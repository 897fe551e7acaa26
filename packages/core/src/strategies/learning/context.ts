import { EPSILON } from './numbers.js';

/** Situations are hashed into this many slots, which is what bounds the memory. */
const SLOTS = 1021;
/** What is left of a recent count each time its situation comes round again. */
const RECENT_DECAY = 0.6;

/** One way of counting what came next. */
export interface Expert {
  /** Whose moves it counts. The computer's own show what the person may expect of it. */
  readonly target: 'theirs' | 'mine';
  readonly memory: 'lasting' | 'recent';
  /** Which moves it expects, with mean 0 and length 1, written twice over to make rotating free. */
  readonly signal: Float64Array;
  /** False if its counts are even, and its signal all zeros. */
  active: boolean;
}

/** Four experts that see the same situation: the newest `length` symbols of one stream. */
export class Context {
  readonly experts: Expert[];
  readonly #size: number;
  readonly #length: number;
  /** By slot, the experts' counts end to end. A slot is made when first needed. */
  readonly #table = new Map<number, Float64Array>();
  #counts!: Float64Array;
  #origin = 0;

  constructor(size: number, length: number) {
    this.#size = size;
    this.#length = length;
    this.experts = (['theirs', 'mine'] as const).flatMap((target) =>
      (['lasting', 'recent'] as const).map((memory) => ({
        target,
        memory,
        signal: new Float64Array(2 * size),
        active: false,
      })),
    );
    this.look([], 0);
  }

  /** Finds the situation in `symbols`, newest first, and signals. Moves count from `origin`. */
  look(symbols: number[], origin: number): void {
    const size = this.#size;
    let slot = 0;
    for (let age = 0; age < this.#length; age++) {
      slot = (31 * slot + (age < symbols.length ? symbols[age]! + 1 : 0)) % SLOTS;
    }
    let counts = this.#table.get(slot);
    if (!counts) this.#table.set(slot, (counts = new Float64Array(this.experts.length * size)));
    this.#counts = counts;
    this.#origin = origin;

    let start = 0;
    for (const expert of this.experts) {
      let total = 0;
      let spread = 0;
      for (let i = 0; i < size; i++) total += counts[start + i]!;
      const mean = total / size;
      for (let i = 0; i < size; i++) spread += (counts[start + i]! - mean) ** 2;
      expert.active = spread > EPSILON;
      const scale = expert.active ? 1 / Math.sqrt(spread) : 0;
      for (let i = 0; i < size; i++) {
        const move = (i + origin) % size;
        expert.signal[move] = expert.signal[move + size] = (counts[start + i]! - mean) * scale;
      }
      start += size;
    }
  }

  /** Counts the moves that followed the situation last looked at. */
  count(mine: number, theirs: number): void {
    const size = this.#size;
    let start = 0;
    for (const { target, memory } of this.experts) {
      if (memory === 'recent')
        for (let i = 0; i < size; i++) this.#counts[start + i]! *= RECENT_DECAY;
      const move = target === 'mine' ? mine : theirs;
      this.#counts[start + ((move - this.#origin + size) % size)]!++;
      start += size;
    }
  }
}
