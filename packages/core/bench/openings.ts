import { classic, learningStrategy, lizardSpock, Match, type Rules } from '@roshambo/core/vanilla';
import { atMost, heading, report } from './report.js';

/** Each stage plays more matches, under new seeds, with the best openings of the one before. */
const STAGES = [
  { matches: 16, keep: 200 },
  { matches: 100, keep: 20 },
  { matches: 1000, keep: 1 },
];
const FINAL_MATCHES = 5000;

const openingsOf = ({ moves }: Rules, length: number): string[][] =>
  length
    ? openingsOf({ moves, beats: {} }, length - 1).flatMap((start) =>
        moves.map((move) => [...start, move]),
      )
    : [[]];

/** The share of fresh matches that a player wins by repeating `opening`. */
function shareWon(rules: Rules, bestOf: number, opening: string[], matches: number): number {
  let won = 0;
  for (let index = 0; index < matches; index++) {
    const seed = matches * FINAL_MATCHES + index;
    const match = new Match({ rules, bestOf, seed, player2: { strategy: learningStrategy } });
    for (let round = 0; !match.getState().winner; round++) {
      match.pick('player1', opening[round % opening.length]!);
    }
    if (match.getState().winner === 'player1') won++;
  }
  return won / matches;
}

function bestOpening(rules: Rules, bestOf: number, length: number): string[] {
  let openings = openingsOf(rules, length);
  for (const { matches, keep } of STAGES) {
    openings = openings
      .map((opening) => ({ opening, share: shareWon(rules, bestOf, opening, matches) }))
      .sort((a, b) => b.share - a.share)
      .slice(0, keep)
      .map(({ opening }) => opening);
  }
  return openings[0]!;
}

export function benchOpenings(): void {
  heading("The best fixed opening's share of fresh matches, in %");
  for (const [name, rules, bestOf, length, guard] of [
    ['classic', classic, 5, 7, atMost(70)],
    ['classic', classic, 3, 5],
    ['Lizard Spock', lizardSpock, 5, 5],
  ] as const) {
    const opening = bestOpening(rules, bestOf, length);
    const share = shareWon(rules, bestOf, opening, FINAL_MATCHES);
    const initials = opening.map((move) => move.slice(0, 2)).join(' ');
    report(`${name}, best of ${bestOf}: ${initials}`, 100 * share, 1, guard);
  }
}
