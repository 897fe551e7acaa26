import { defeats, type Rules } from '../../rules.js';

/**
 * The moves in a ring, each followed by the one most like it among those that beat it. In a
 * regular game, "one move further on" then means the same from every move.
 */
export function cyclicOrder<M extends string>({ moves, beats }: Rules<M>): M[] {
  const rest = [...moves];
  const ring = rest.splice(0, 1);
  while (rest.length) {
    const last = ring.at(-1)!;
    const victims = moves.filter((move) => defeats(beats, last, move));
    const likeness = rest.map((move) =>
      defeats(beats, move, last)
        ? victims.filter((victim) => defeats(beats, move, victim)).length
        : -1,
    );
    ring.push(...rest.splice(likeness.indexOf(Math.max(...likeness)), 1));
  }
  return ring;
}
