import type { Round, Seat } from '@roshambo/core';

/** More points than this would not show, and would make a long game slow to draw. */
const MAX_POINTS = 200;

interface Trace {
  /** Rounds played and the lead then, from the start to the last round. */
  points: [played: number, lead: number][];
  lead: number;
  best: number;
  worst: number;
}

/** One seat's lead over time. The line is thinned out; the three figures are exact. */
export function traceLead(rounds: readonly Round[], seat: Seat): Trace {
  const stride = Math.ceil(rounds.length / MAX_POINTS);
  const points: Trace['points'] = [[0, 0]];
  let [played, lead, best, worst] = [0, 0, 0, 0];
  for (const { winner } of rounds) {
    played++;
    if (winner) lead += winner === seat ? 1 : -1;
    best = Math.max(best, lead);
    worst = Math.min(worst, lead);
    if (played % stride === 0 || played === rounds.length) points.push([played, lead]);
  }
  return { points, lead, best, worst };
}
