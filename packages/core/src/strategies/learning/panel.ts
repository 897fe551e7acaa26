import { Context, type Expert } from './context.js';

/**
 * The streams of recent play, each with the lengths of context that are read from it. A step is
 * how far round the ring the person went; a gap is how far the computer's move was from theirs.
 */
const CONTEXT_LENGTHS = {
  theirs: [0, 1, 2, 3, 4, 6],
  mine: [1, 2, 3, 4],
  both: [2, 4, 6, 10],
  steps: [0, 1, 2],
  stepsAndGaps: [1, 2, 3, 4],
};
const STREAM_LENGTH = 10;

type Stream = keyof typeof CONTEXT_LENGTHS;

/** Every expert, and the recent play that they read. */
export class Panel {
  readonly experts: Expert[] = [];
  readonly #size: number;
  readonly #streams = {} as Record<Stream, { symbols: number[]; contexts: Context[] }>;
  #previous: number | undefined;

  constructor(size: number) {
    this.#size = size;
    for (const stream of Object.keys(CONTEXT_LENGTHS) as Stream[]) {
      const contexts = CONTEXT_LENGTHS[stream].map((length) => new Context(size, length));
      this.#streams[stream] = { symbols: [], contexts };
      this.experts.push(...contexts.flatMap((context) => context.experts));
    }
  }

  learn(mine: number, theirs: number): void {
    const size = this.#size;
    // The first move is no step, since it comes from nowhere.
    const steps = this.#previous === undefined ? [] : [(theirs - this.#previous + size) % size];
    const gap = (mine - theirs + size) % size;
    this.#previous = theirs;

    const advance = (stream: Stream, byStep: boolean, ...newestFirst: number[]): void => {
      const { symbols, contexts } = this.#streams[stream];
      if (symbols.unshift(...newestFirst) > STREAM_LENGTH) symbols.length = STREAM_LENGTH;
      for (const context of contexts) {
        if (!byStep || steps.length) context.count(mine, theirs);
        context.look(symbols, byStep ? theirs : 0);
      }
    };
    advance('theirs', false, theirs);
    advance('mine', false, mine);
    advance('both', false, theirs, mine);
    // These two predict a step, so they count from the person's last move.
    advance('steps', true, ...steps);
    advance('stepsAndGaps', true, gap, ...steps);
  }
}
