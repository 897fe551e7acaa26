import type { Reason } from '@roshambo/core';
import { forecastMessages } from '../../messages/forecast-messages.js';
import type { Messages } from '../../messages/messages.js';
import { moveName, wording } from '../../messages/wording.js';

/** The habit or hunch behind a forecast, in words. Nothing if it names neither. */
export function explain(messages: Messages | undefined, reason: Reason): string | undefined {
  const cause = 'count' in reason ? reason : reason.hunch;
  if (!cause) return undefined;
  const words = wording(messages, forecastMessages);
  const name = (move: string): string => moveName(words, move);
  const move = name(cause.move);
  switch (cause.kind) {
    case 'repeat':
      return words.hunchRepeat(move);
    case 'turn':
      return words.hunchTurn(name(cause.from), name(cause.to));
    case 'counter':
      return words.hunchCounter(name(cause.previous));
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
      if (cause.run.length > 1) return words.hunchRun(cause.run.map(name), move, count, total);
      return cause.run[0] === undefined
        ? words.favourite(move, count, total)
        : words.afterMove(name(cause.run[0]), move, count, total);
    case 'after-outcome':
    case 'change':
      return cause.outcome
        ? words.afterOutcome(cause.outcome, cause.change, count, total, move)
        : words.hunchChange(cause.change, count, total, move);
  }
}
