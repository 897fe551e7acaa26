import type { Rules } from '@roshambo/core';
import type { Tell } from '@roshambo/core/internal';
import type { GameMessages } from '../../messages/game-messages.js';
import type { ReadingMessages } from '../../messages/reading-messages.js';
import { moveName } from '../../messages/words.js';
import { orderOf } from '../round-forecast/order-of.js';

/** A tell, as a clause. */
export function describeTell(
  words: GameMessages & ReadingMessages,
  rules: Rules,
  tell: Tell,
): string {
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
      return words.tellAfterOutcome(
        tell.outcome,
        tell.change,
        tell.count,
        tell.total,
        orderOf(words, rules, tell.change),
      );
  }
}
