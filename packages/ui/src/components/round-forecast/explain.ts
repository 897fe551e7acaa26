import type { Forecast, Rules } from '@roshambo/core';
import { expectedMove } from '@roshambo/core/internal';
import { forecastMessages } from '../../messages/forecast-messages.js';
import type { Messages } from '../../messages/messages.js';
import { moveName, wordsOf } from '../../messages/words.js';
import { orderOf } from './order-of.js';

/** Why the computer expected what it did, in words. */
export function explain(messages: Messages | undefined, forecast: Forecast, rules: Rules): string {
  const words = wordsOf(messages, forecastMessages);
  const expected = expectedMove({ forecast });
  if (!expected) return words.guess;
  const name = (move: string): string => moveName(words, move);
  const cause = 'count' in forecast.reason ? forecast.reason : forecast.reason.hunch;
  // A count of half or less would seem to speak against the move.
  if (!cause || ('count' in cause && cause.count <= cause.total / 2))
    return words.hunchOverall(name(expected));
  const move = name(cause.move);
  switch (cause.kind) {
    case 'repeat':
      return words.hunchRepeat(move);
    case 'turn':
      return words.hunchTurn(name(cause.from), name(cause.to), move);
    case 'counter':
      return words.hunchCounter(name(cause.previous), move);
  }
  const { count, total } = cause;
  switch (cause.kind) {
    case 'favourite':
      return words.favourite(move, count, total);
    case 'after-move':
      return words.afterMove(name(cause.previous), move, count, total);
    case 'after-computer-move':
      return words.afterComputerMove(name(cause.previous), move, count, total);
    case 'run':
      return cause.run.length
        ? words.hunchRun(cause.run.map(name), move, count, total)
        : words.favourite(move, count, total);
    case 'after-outcome':
    case 'change': {
      // A forecast may be given without its own rules.
      const isOfRules = `${Object.keys(forecast.odds)}` === `${rules.moves}`;
      const order = isOfRules ? orderOf(words, rules, cause.change) : undefined;
      return cause.outcome
        ? words.afterOutcome(cause.outcome, cause.change, count, total, move, order)
        : words.hunchChange(cause.change, count, total, move, order);
    }
  }
}
