import { outcomeOf, type Rules } from '../../rules.js';
import type { Change, Cue, Habit } from '../forecast.js';

/** Fewer times than this is no habit. */
export const MIN_COUNT = 3;
/** How many standard deviations above chance a habit must stand. */
export const MIN_SURPRISE = 1.5;

const CHANGES = { tie: undefined, win: 'up', lose: 'down' } as const;

/** Exact counts of a few habits that fit in a sentence. They explain the play; they do not steer it. */
export class Habits<M extends string> {
  readonly #rules: Rules<M>;
  /** For each situation, how often it has come up, and how often with each answer. */
  readonly #counts = new Map<string, { total: number; answers: Map<M | Change, number> }>();
  #last: { mine: M; theirs: M } | undefined;

  constructor(rules: Rules<M>) {
    this.#rules = rules;
  }

  learn(mine: M, theirs: M): void {
    for (const [cue, situation, answer] of this.#cuesFor(theirs)) {
      const key = cue.kind + situation;
      const counts = this.#counts.get(key) ?? { total: 0, answers: new Map<M | Change, number>() };
      counts.total++;
      if (answer) counts.answers.set(answer, (counts.answers.get(answer) ?? 0) + 1);
      this.#counts.set(key, counts);
    }
    this.#last = { mine, theirs };
  }

  /** The most reliable habit that points to `move` next, if there is one. */
  pointingTo(move: M): Habit<M> | undefined {
    const { moves } = this.#rules;
    const chance = 1 / moves.length;
    let best: Habit<M> | undefined;
    let bestRate = 0;
    for (const [cue, situation, answer] of this.#cuesFor(move)) {
      const counts = this.#counts.get(cue.kind + situation);
      const count = (answer && counts?.answers.get(answer)) || 0;
      if (!counts || count < MIN_COUNT) continue;
      const { total, answers } = counts;
      // Smoothed, so that 7 out of 9 outranks 3 out of 3.
      const rate = (count + 1) / (total + moves.length + 1);
      const isHabit =
        count - total * chance > MIN_SURPRISE * Math.sqrt(total * chance * (1 - chance)) &&
        count === Math.max(...answers.values());
      // With five moves, "up" can mean two of them, and so points to neither.
      const isClear =
        cue.kind !== 'after-outcome' ||
        moves.every((other) => other === move || this.#changeTo(other) !== answer);
      if (isHabit && isClear && rate > bestRate) {
        best = { ...cue, move, count, total };
        bestRate = rate;
      }
    }
    return best;
  }

  /** Nothing for another move that ties with the last: that is neither a repeat, up nor down. */
  #changeTo(move: M): Change | undefined {
    const { theirs } = this.#last!;
    return move === theirs ? 'repeat' : CHANGES[outcomeOf(this.#rules, move, theirs)];
  }

  /** Each cue that holds now, the situation that it names, and what playing `move` would count as. */
  #cuesFor(move: M): [Cue<M>, string, M | Change | undefined][] {
    const favourite: [Cue<M>, string, M] = [{ kind: 'favourite' }, '', move];
    if (!this.#last) return [favourite];
    const { mine, theirs } = this.#last;
    const outcome = outcomeOf(this.#rules, theirs, mine);
    const change = this.#changeTo(move);
    return [
      favourite,
      [{ kind: 'after-outcome', outcome, change: change ?? 'repeat' }, outcome, change],
      [{ kind: 'after-move', previous: theirs }, theirs, move],
      [{ kind: 'after-computer-move', previous: mine }, mine, move],
    ];
  }
}
