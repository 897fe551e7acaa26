import type { MatchState, Round, Rules, Seat } from '@roshambo/core';
import type { GameMessages } from '../../messages/game-messages.js';
import { capitalize, moveName, whyItWins } from '../../messages/wording.js';
import { otherSeat } from '../../internal/seats.js';

/** What to show, and what to say to a screen reader. */
export interface Verdict {
  headline: string;
  detail?: string;
  announcement?: string;
}

/** Puts a round into words. With `winner` and `score`, it is the round that ended the match. */
export function describeRound(
  words: GameMessages,
  names: Record<Seat, string>,
  rules: Rules,
  { moves, winner: roundWinner }: Round,
  score?: MatchState['score'],
  winner?: Seat | null,
): Verdict {
  let headline = words.tie;
  let detail = capitalize(words.bothPlayed(moveName(words, moves.player1)));
  if (roundWinner) {
    const [strong, weak] = [moves[roundWinner], moves[otherSeat(roundWinner)]];
    const verb = rules.beats[strong]?.[weak];
    headline = words.winsRound(names[roundWinner]);
    // A round shown without its own rules has no verb, and is better left unexplained.
    detail = verb === undefined ? '' : whyItWins(words, strong, verb, weak);
  }
  if (winner && score)
    headline = words.winsMatch(names[winner], score[winner], score[otherSeat(winner)]);

  const { player1, player2 } = names;
  const announcement = [
    words.played(player1, moveName(words, moves.player1), player2, moveName(words, moves.player2)),
    roundWinner && detail && `${detail}.`,
    `${headline}.`,
    score && words.score(player1, score.player1, player2, score.player2),
  ];
  return { headline, detail, announcement: announcement.filter(Boolean).join(' ') };
}
