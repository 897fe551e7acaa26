import { countRounds, Ledger, readRound } from '@roshambo/core/internal';
import { SEATS, type SavedGame, type Seat } from '@roshambo/core/vanilla';

/** The score of a match after so many rounds. A room keeps it, so that no pick replays a match. */
export interface Tally {
  readonly match: number;
  readonly played: number;
  readonly score: Readonly<Record<Seat, number>>;
}

interface Scored {
  readonly save: SavedGame;
  readonly tally?: Tally;
}

export const presentMatch = ({ matches }: SavedGame): SavedGame['matches'][number] =>
  matches.at(-1) as SavedGame['matches'][number];

/** Counts on from the room's tally, which lags if an earlier release has played rounds in it. */
function countOn({ save, tally }: Scored): Ledger<string> {
  const { rules, rounds, matches } = save;
  const [bestOf, played] = presentMatch(save);
  const ledger = new Ledger(rules, bestOf);
  const counted = tally?.match === matches.length ? tally : { played: 0, score: ledger.score };
  ledger.score = counted.score;
  const end = countRounds(rules, rounds);
  for (let index = end - played + counted.played; index < end; index++) {
    ledger.addRound(...readRound(rules, rounds, index));
  }
  return ledger;
}

export const tallyOf = (room: Scored): Tally => ({
  match: room.save.matches.length,
  played: presentMatch(room.save)[1],
  score: countOn(room).score,
});

/** Who has won the present match by its rounds. */
export function winnerByRounds(room: Scored): Seat | null {
  const { score, winsNeeded } = countOn(room);
  return SEATS.find((seat) => score[seat] === winsNeeded) ?? null;
}
