import { expect, test } from 'vitest';
import { classic, judge, lizardSpock } from '../../rules.js';
import { balanced } from '../../testing/helpers.js';
import { cyclicOrder } from './cyclic-order.js';

test.each([classic, lizardSpock, balanced(7), balanced(101)])(
  'a distance round the ring means the same from each of $moves.length moves',
  (rules) => {
    const ring = cyclicOrder(rules);
    const views = ring.map((move, at) =>
      ring.map((_, distance) => judge(rules, ring[(at + distance) % ring.length], move)).join(),
    );
    expect(ring.toSorted()).toEqual(rules.moves.toSorted());
    expect(new Set(views).size).toBe(1);
    expect(views[0]).toMatch(/^tie,win/);
  },
);
