import type { Reading, Tell } from '@roshambo/core/internal';
import type { GameMessages } from '../../messages/game-messages.js';
import type { Messages } from '../../messages/messages.js';
import { readingMessages, type ReadingMessages } from '../../messages/reading-messages.js';
import { asSentences, moveName, wording } from '../../messages/wording.js';
import { explain } from '../round-forecast/explain.js';

function describeTell(words: GameMessages & ReadingMessages, tell: Tell): string {
  const name = (move: string): string => moveName(words, move);
  switch (tell.kind) {
    case 'always':
      return words.tellAlways(name(tell.move));
    case 'turn':
      return words.tellTurn(tell.moves.map(name), tell.until);
    case 'twice':
      return words.tellTwice;
    case 'cycle':
      return words.tellCycle(tell.moves.map(name));
    case 'stay-shift':
      return words.tellStayShift(tell.wins, tell.losses);
  }
  const { count, total } = tell;
  switch (tell.kind) {
    case 'favourite':
      return words.tellFavourite(name(tell.move), count, total);
    case 'after-move':
      return words.tellAfterMove(name(tell.previous), name(tell.move), count, total);
    case 'after-computer-move':
      return words.tellAfterComputerMove(name(tell.previous), name(tell.move), count, total);
    case 'after-outcome':
      return words.tellAfterOutcome(tell.outcome, tell.change, count, total);
  }
}

/** What gave the person away, or that nothing did. */
export function describeReading(
  messages: Messages | undefined,
  { expected, beatChance, tell }: Reading,
  hasEarlierMatches: boolean,
): string {
  const words = wording(messages, readingMessages);
  const clause = tell && describeTell(words, tell);
  if (!beatChance) return clause ? words.overlooked(clause) : words.gaveNothingAway;
  if (clause)
    return words.gaveAway(hasEarlierMatches && 'count' in tell ? words.inThisGame(clause) : clause);

  // No one habit sums up the match, so give an example: the last round that has a reason to show.
  const examples = expected.map(({ number, moves, forecast }) => {
    const reason = forecast?.reason;
    // A reason's count would reach into the earlier matches without saying so.
    const isCounted = reason && ('count' in reason || (reason.hunch && 'count' in reason.hunch));
    const why = reason && !(hasEarlierMatches && isCounted) ? explain(messages, reason) : undefined;
    return [words.gaveAwayRound(number, moveName(words, moves.player1)), why];
  });
  return asSentences(examples.filter(([, why]) => why).at(-1) ?? examples.at(-1) ?? []);
}
