import { classic, defeats, outcomeOf, sameRules, type Outcome, type Rules } from '../../rules.js';
import type { Change, Hunch } from '../forecast.js';
import { FrequencyTable } from './frequency-table.js';
import { TENDENCIES, type Tendency, type Weights } from './tendencies.js';

const OUTCOMES: Outcome[] = ['win', 'tie', 'lose'];
/** By step, in a ring of three. */
const CHANGES: Change[] = ['repeat', 'up', 'down'];
const LONGEST_RUN = 3;
/** The weights are fitted on this many rounds. Later, instinct fades, or it could be exploited. */
export const FIRST_ROUNDS = 40;

/**
 * Reads a person before they have habits, by a few named tendencies. Moves are places in `ring`,
 * and a step is how far round it the person goes from their last move.
 */
export class Instinct<M extends string> {
  /** The log-odds of each of the person's moves. */
  scores: number[] = [];
  readonly #rules: Rules<M>;
  readonly #ring: M[];
  readonly #weights: Weights;
  readonly #isClassic: boolean;
  readonly #isRingOfThree: boolean;
  /** The last few moves of each side, newest first. */
  #theirs: number[] = [];
  #mine: number[] = [];
  #played = 0;
  readonly #moves: Record<'always' | 'afterTwo' | 'afterThree', FrequencyTable>;
  readonly #steps: Record<'always' | 'recent' | 'afterOutcome' | 'afterBoth', FrequencyTable>;

  constructor(rules: Rules<M>, ring: M[], weights: Weights) {
    this.#rules = rules;
    this.#ring = ring;
    this.#weights = weights;
    this.#isClassic = sameRules(classic, rules);
    this.#isRingOfThree =
      ring.length === 3 && ring.every((move, at) => defeats(rules.beats, move, ring.at(at - 1)!));
    const table = (): FrequencyTable => new FrequencyTable(ring.length);
    const recent = new FrequencyTable(ring.length, { decay: 0.7, doubt: 1 });
    this.#moves = { always: table(), afterTwo: table(), afterThree: table() };
    this.#steps = { always: table(), recent, afterOutcome: table(), afterBoth: table() };
    this.#moveOn();
  }

  learn(mine: number, theirs: number): void {
    for (const table of Object.values(this.#moves)) table.add(theirs);
    for (const table of Object.values(this.#steps)) table.add(this.#stepTo(theirs));
    this.#played++;
    this.#theirs = [theirs, ...this.#theirs.slice(0, LONGEST_RUN - 1)];
    this.#mine = [mine, ...this.#mine.slice(0, 1)];
    this.#moveOn();
  }

  /** How much of its say it still has, from 1 down to 0. */
  get strength(): number {
    return Math.min(1, (FIRST_ROUNDS / this.#played) ** 2);
  }

  /** How far each tendency speaks for `move` as the person's next. */
  evidenceFor(move: number): Record<Tendency, number> {
    const played = this.#played;
    const [last, beforeLast] = this.#theirs;
    const [myLast, myBeforeLast] = this.#mine;
    const name = this.#isClassic && this.#ring[move];
    const step = this.#stepTo(move);
    const hasTwo = this.#isRingOfThree && played >= 2;
    return {
      openWithPaper: Number(played === 0 && name === 'paper'),
      playRockLater: Number(played > 0 && name === 'rock'),
      repeatFirstMove: Number(this.#isRingOfThree && played === 1 && step === 0),
      keepTurning: Number(step !== 0 && this.#goesOnAlike(step)),
      playNeglectedMove: Number(hasTwo && move !== last && move !== beforeLast),
      counterComputersRepeat: Number(
        hasTwo && myLast === myBeforeLast && move === (myLast! + 1) % 3,
      ),
      ownFavourite: this.#moves.always.excess(move),
      ownMoveAfterTwo: this.#moves.afterTwo.excess(move),
      ownMoveAfterThree: this.#moves.afterThree.excess(move),
      ownRecentSteps: this.#steps.recent.excess(step),
      ownStepAfterOutcome: this.#steps.afterOutcome.excess(step),
      ownStepAfterStepAndOutcome: this.#steps.afterBoth.excess(step),
    };
  }

  /** The tendencies that speak for `move` and can be put into words, the strongest first. */
  hunchesFor(move: number): Hunch<M>[] {
    const evidence = this.evidenceFor(move);
    const push = (tendency: Tendency): number => this.#weights[tendency] * evidence[tendency];
    return TENDENCIES.filter((tendency) => push(tendency) > 0)
      .sort((a, b) => push(b) - push(a))
      .flatMap((tendency) => this.#hunch(tendency, move) ?? []);
  }

  #hunch(tendency: Tendency, place: number): Hunch<M> | undefined {
    const move = this.#ring[place]!;
    const run = this.#theirs.map((each) => this.#ring[each]!).reverse();
    const step = this.#stepTo(place);
    // In a larger ring, several steps go up, and several down.
    const change = this.#isRingOfThree || step === 0 ? CHANGES[step] : undefined;
    const { always, afterOutcome } = this.#steps;
    const after = (length: number, table: FrequencyTable): Hunch<M> => ({
      kind: 'run',
      run: Object.freeze(run.slice(run.length - length)),
      move,
      ...table.record(place),
    });
    switch (tendency) {
      case 'keepTurning':
      case 'ownRecentSteps':
        if (this.#goesOnAlike(step)) {
          return step === 0
            ? { kind: 'repeat', move }
            : { kind: 'turn', from: run.at(-2)!, to: run.at(-1)!, move };
        }
        return change && { kind: 'change', change, move, ...always.record(step) };
      case 'counterComputersRepeat':
        return { kind: 'counter', previous: this.#ring[this.#mine[0]!]!, move };
      case 'ownFavourite':
        return after(0, this.#moves.always);
      case 'ownMoveAfterTwo':
        return after(2, this.#moves.afterTwo);
      case 'ownMoveAfterThree':
        return after(3, this.#moves.afterThree);
      case 'ownStepAfterOutcome': {
        const outcome = this.#lastOutcome();
        return change && { kind: 'change', change, outcome, move, ...afterOutcome.record(step) };
      }
    }
  }

  #stepTo(move: number, from = this.#theirs[0] ?? 0): number {
    return (move - from + this.#ring.length) % this.#ring.length;
  }

  #lastStep(): number {
    return this.#stepTo(this.#theirs[0]!, this.#theirs[1]);
  }

  /** Whether this step would be the person's last one again, in a ring of three. */
  #goesOnAlike(step: number): boolean {
    return this.#isRingOfThree && this.#played >= 2 && step === this.#lastStep();
  }

  #lastOutcome(): Outcome {
    return outcomeOf(this.#rules, this.#ring[this.#theirs[0]!]!, this.#ring[this.#mine[0]!]!);
  }

  /** Tells each table the situation that the person is now in, and scores their moves. */
  #moveOn(): void {
    const size = this.#ring.length;
    const [last = 0, second = 0, third = 0] = this.#theirs;
    const played = this.#played;
    const outcome = played ? OUTCOMES.indexOf(this.#lastOutcome()) : 0;
    this.#moves.always.moveOn(0);
    if (played >= 1) {
      this.#steps.always.moveOn(0);
      this.#steps.recent.moveOn(0);
      this.#steps.afterOutcome.moveOn(outcome);
    }
    if (played >= 2) {
      this.#moves.afterTwo.moveOn(last * size + second);
      this.#steps.afterBoth.moveOn(outcome * size + this.#lastStep());
    }
    if (played >= 3) this.#moves.afterThree.moveOn((last * size + second) * size + third);

    this.scores = this.#ring.map((_, move) => {
      const evidence = this.evidenceFor(move);
      return TENDENCIES.reduce((sum, each) => sum + this.#weights[each] * evidence[each], 0);
    });
  }
}
