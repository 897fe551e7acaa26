import type { Rules } from '../rules.js';
import type { Strategy } from './strategy.js';

/** Any move, each as likely as the next. */
export function randomMove<M extends string>({ moves }: Rules<M>, random: () => number): M {
  return moves[Math.floor(random() * moves.length)] as M;
}

/** Plays every move equally often, whatever has happened. The default opponent. */
export const randomStrategy: Strategy = {
  name: 'random',
  start: (rules) => ({
    choose: (random) => ({ move: randomMove(rules, random) }),
    observe() {},
  }),
};
