import { otherSeat } from '@roshambo/core';
import type { Closed, MatchState, Round, Rules, Seat } from '@roshambo/core';
import type { SeatProps } from '../../internal/seats.js';
import type { GameMessages } from '../../messages/game-messages.js';
import { asSentences, capitalize, moveName, whyItTies, whyItWins } from '../../messages/words.js';

/** What to show, and what to say to a screen reader. */
export interface Verdict {
  headline: string;
  detail?: string;
  announcement?: string;
}

interface Standing extends SeatProps, Partial<Pick<MatchState, 'score' | 'winner'>> {
  rules: Rules;
}

/** Puts a round into words. With `winner` and `score`, it is the round that ended the match. */
export function describeRound(
  words: GameMessages,
  names: Record<Seat, string>,
  { moves, winner: roundWinner }: Round,
  { rules, score, winner, seat }: Standing,
): Verdict {
  const [move1, move2] = [moveName(words, moves.player1), moveName(words, moves.player2)];
  let headline = words.tie;
  let detail =
    moves.player1 === moves.player2
      ? capitalize(words, words.bothPlayed(move1))
      : whyItTies(words, moves.player1, moves.player2);
  if (roundWinner) {
    const [strong, weak] = [moves[roundWinner], moves[otherSeat(roundWinner)]];
    const verb = rules.beats[strong]?.[weak];
    headline = roundWinner === seat ? words.youWinRound : words.winsRound(names[roundWinner]);
    // A round shown without its own rules has no verb, and is better left unexplained.
    detail = verb === undefined ? '' : whyItWins(words, strong, verb, weak);
  }
  if (winner && score) {
    const result = [score[winner], score[otherSeat(winner)]] as const;
    headline =
      winner === seat ? words.youWinMatch(...result) : words.winsMatch(names[winner], ...result);
  }

  const announcement = [
    words.played(names.player1, move1, names.player2, move2),
    roundWinner && detail,
    headline,
    score && words.score(names.player1, score.player1, names.player2, score.player2),
  ];
  return { headline, detail, announcement: asSentences(announcement) };
}

/** Says why a game was closed. A match that was played out keeps the headline of `lastRound`. */
export function describeClosing(
  words: GameMessages,
  names: Record<Seat, string>,
  { reason, by }: Closed,
  { winner, seat }: Pick<Standing, 'winner' | 'seat'>,
  lastRound?: Verdict | null,
): Verdict {
  let headline = words.gameOver;
  if (winner)
    headline = lastRound?.headline ?? (winner === seat ? words.youWin : words.wins(names[winner]));
  const blame = reason === 'left' ? words.left : words.timedOut;
  const blameless = reason === 'timeout' ? words.timeUp : words.endedByHost;
  const detail = by ? blame(by === seat ? null : names[by]) : blameless;
  return { headline, detail, announcement: asSentences([detail, headline]) };
}
