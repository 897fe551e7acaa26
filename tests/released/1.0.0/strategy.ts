import type { Strategy } from '@roshambo/core';

export const copycat: Strategy = {
  name: 'copycat',
  start({ moves }) {
    let next = moves[0]!;
    return {
      choose: () => ({ move: next }),
      observe: (own, other) => void (next = other),
    };
  },
};
