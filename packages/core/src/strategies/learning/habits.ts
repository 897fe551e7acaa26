import type { Seat } from '../../engine/state.js';
import { outcomeOf, type Rules } from '../../rules.js';
import type { Change, Cue, Habit } from '../forecast.js';

/** Fewer times than this is no habit. */
const MIN_COUNT = 3;
/** How many standard deviations above chance a habit must stand. */
const MIN_SURPRISE = 1.5;

const CHANGES = { tie: undefined, win: 'up', lose: 'down' } as const;

type Moves<M> = Readonly<Record<Seat, M>>;

/** Nothing for another move that ties with the last: that is neither a repeat, up nor down. */
const changeTo = <M extends string>(rules: Rules<M>, move: M, last: M): Change | undefined =>
  move === last ? 'repeat' : CHANGES[outcomeOf(rules, move, last)];

/** Each cue that holds after `last`, the situation that it names, and what `move` would count as. */
export function cuesFor<M extends string>(
  rules: Rules<M>,
  last: Moves<M> | undefined,
  move: M,
): [Cue<M>, string, M | Change | undefined][] {
  const favourite: [Cue<M>, string, M] = [{ kind: 'favourite' }, '', move];
  if (!last) return [favourite];
  const { player1, player2 } = last;
  const outcome = outcomeOf(rules, player1, player2);
  const change = changeTo(rules, move, player1);
  return [
    favourite,
    [{ kind: 'after-outcome', outcome, change: change ?? 'repeat' }, outcome, change],
    [{ kind: 'after-move', previous: player1 }, `own ${player1}`, move],
    [{ kind: 'after-computer-move', previous: player2 }, `its ${player2}`, move],
  ];
}

/** Of the habits that are unlikely to be luck, the one with the highest rate. */
export function strongest<M extends string>(
  { moves }: Rules<M>,
  habits: Habit<M>[],
): Habit<M> | undefined {
  const chance = 1 / moves.length;
  // Smoothed, so that 7 out of 9 outranks 3 out of 3.
  const rate = ({ count, total }: Habit): number => (count + 1) / (total + moves.length + 1);
  const standsOut = ({ count, total }: Habit): boolean =>
    count >= MIN_COUNT &&
    count - total * chance > MIN_SURPRISE * Math.sqrt(total * chance * (1 - chance));
  return habits.filter(standsOut).sort((a, b) => rate(b) - rate(a))[0];
}

/** Exact counts of a few habits that fit in a sentence. They explain the play; they do not steer it. */
export class Habits<M extends string> {
  readonly #rules: Rules<M>;
  /** For each situation, how often it has come up, and how often with each answer. */
  readonly #counts = new Map<string, { total: number; answers: Map<M | Change, number> }>();
  #last: Moves<M> | undefined;

  constructor(rules: Rules<M>) {
    this.#rules = rules;
  }

  learn(mine: M, theirs: M): void {
    for (const [, situation, answer] of cuesFor(this.#rules, this.#last, theirs)) {
      const counts = this.#counts.get(situation) ?? {
        total: 0,
        answers: new Map<M | Change, number>(),
      };
      counts.total++;
      if (answer) counts.answers.set(answer, (counts.answers.get(answer) ?? 0) + 1);
      this.#counts.set(situation, counts);
    }
    this.#last = { player1: theirs, player2: mine };
  }

  /** The most reliable habit that points to `move` next, if there is one. */
  pointingTo(move: M): Habit<M> | undefined {
    const rules = this.#rules;
    const last = this.#last;
    const habits = cuesFor(rules, last, move).flatMap(([cue, situation, answer]) => {
      const counts = this.#counts.get(situation);
      const count = answer && counts?.answers.get(answer);
      if (!counts || count !== Math.max(...counts.answers.values())) return [];
      // With five moves, "up" can mean two of them, and so points to neither.
      const isClear =
        cue.kind !== 'after-outcome' ||
        rules.moves.every(
          (other) => other === move || changeTo(rules, other, last!.player1) !== answer,
        );
      return isClear ? { ...cue, move, count, total: counts.total } : [];
    });
    return strongest(rules, habits);
  }
}
