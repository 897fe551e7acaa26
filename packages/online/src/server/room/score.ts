import { countRounds, Ledger, readRound, winsToTake, type Score } from '@roshambo/core/internal';
import { SEATS, type SavedGame, type Seat } from '@roshambo/core/vanilla';

export const presentMatch = ({ matches }: SavedGame): SavedGame['matches'][number] =>
  matches.at(-1) as SavedGame['matches'][number];

/** Adds the last `count` rounds of a save to a score. */
export function addRounds(score: Score, { rules, rounds }: SavedGame, count: number): Score {
  const ledger = new Ledger(rules);
  ledger.score = score;
  const end = countRounds(rules, rounds);
  for (let index = end - count; index < end; index++) {
    ledger.addRound(...readRound(rules, rounds, index));
  }
  return ledger.score;
}

/** Who has won the present match by its rounds. */
export function winnerByRounds({ save, score }: { save: SavedGame; score: Score }): Seat | null {
  const [bestOf] = presentMatch(save);
  return SEATS.find((seat) => score[seat] === winsToTake(bestOf)) ?? null;
}
