import type { Round, Seat } from '@roshambo/core';

interface MatchSummary {
  /** Its place among the matches, from 1. */
  number: number;
  /** The place of its last round among all the rounds, from 1. */
  end: number;
  score: Record<Seat, number>;
}

/** The matches in a list of rounds, oldest first. Each starts at a round numbered 1. */
export function matchesIn(rounds: readonly Round[]): MatchSummary[] {
  const matches: MatchSummary[] = [];
  let match: MatchSummary | undefined;
  for (const { number, winner } of rounds) {
    if (!match || number === 1) {
      match = {
        number: matches.length + 1,
        end: match?.end ?? 0,
        score: { player1: 0, player2: 0 },
      };
      matches.push(match);
    }
    match.end++;
    if (winner) match.score[winner]++;
  }
  return matches;
}
