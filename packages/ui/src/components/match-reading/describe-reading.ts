import type { Reading, Tell } from '@roshambo/core/internal';
import type { GameMessages } from '../../messages/game-messages.js';
import type { Messages } from '../../messages/messages.js';
import { readingMessages, type ReadingMessages } from '../../messages/reading-messages.js';
import { asSentence, moveName, wordsOf } from '../../messages/words.js';
import { explain } from '../round-forecast/explain.js';

function describeTell(words: GameMessages & ReadingMessages, tell: Tell): string {
  const name = (move: string): string => moveName(words, move);
  switch (tell.kind) {
    case 'twice':
      return words.tellTwice;
    case 'cycle': {
      const moves = tell.moves.map(name);
      if (moves[0] && !moves[1]) return words.tellAlways(moves[0]);
      return moves.length > 2 && new Set(moves).size === moves.length
        ? words.tellOrder(moves)
        : words.tellCycle(moves);
    }
    case 'favourite':
      return words.tellFavourite(name(tell.move), tell.count, tell.total);
    case 'after-move':
      return words.tellAfterMove(name(tell.previous), name(tell.move), tell.count, tell.total);
    case 'after-computer-move':
      return words.tellAfterComputerMove(
        name(tell.previous),
        name(tell.move),
        tell.count,
        tell.total,
      );
    case 'after-outcome':
      return words.tellAfterOutcome(tell.outcome, tell.change, tell.count, tell.total);
  }
}

/** The person's tell, or else the reason for the last right call: a lead-in, and the rest. */
export function describeReading(
  messages: Messages | undefined,
  { right, tell, span }: Reading,
): [string, string] {
  const words = wordsOf(messages, readingMessages);
  if (tell) {
    const clause = describeTell(words, tell);
    return [words.yourTell, ` ${asSentence(span ? words.lately(clause, span) : clause)}`];
  }
  const round = right.at(-1);
  if (!round?.forecast) return [words.noTell, ''];
  const move = moveName(words, round.moves.player1);
  return [words.gaveAwayRound(round.number, move), ` ${explain(messages, round.forecast)}`];
}
