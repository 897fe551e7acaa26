import type { Reason } from '@roshambo/core';
import type { Habit, Hunch } from '@roshambo/core/internal';
import { forecastMessages } from '../../messages/forecast-messages.js';
import type { Messages } from '../../messages/messages.js';
import { moveName, wording } from '../../messages/wording.js';

function explainHabit(messages: Messages | undefined, habit: Habit): string {
  const words = wording(messages, forecastMessages);
  const { count, total } = habit;
  const move = moveName(words, habit.move);
  switch (habit.kind) {
    case 'favourite':
      return words.favourite(move, count, total);
    case 'after-move':
      return words.afterMove(moveName(words, habit.previous), move, count, total);
    case 'after-computer-move':
      return words.afterComputerMove(moveName(words, habit.previous), move, count, total);
    case 'after-outcome':
      return words.afterOutcome(habit.outcome, habit.change, count, total, move);
  }
}

/** Nothing for a kind that is newer than this package, or that the host's language has no words for. */
function explainHunch(messages: Messages | undefined, hunch: Hunch): string | undefined {
  const words = wording(messages, forecastMessages);
  // A language with its own `pattern` falls back on that, and not on English.
  const hunchWords = messages?.pattern ? messages : words;
  const name = (move: string): string => moveName(words, move);
  const move = name(hunch.move);
  switch (hunch.kind) {
    case 'repeat':
      return hunchWords.hunchRepeat?.(move);
    case 'turn':
      return hunchWords.hunchTurn?.(name(hunch.from), name(hunch.to));
    case 'counter':
      return hunchWords.hunchCounter?.(name(hunch.previous));
    case 'run': {
      const { run, count, total } = hunch;
      if (run.length > 1) return hunchWords.hunchRun?.(run.map(name), move, count, total);
      return run[0] === undefined
        ? words.favourite(move, count, total)
        : words.afterMove(name(run[0]), move, count, total);
    }
    case 'change': {
      const { outcome, change, count, total } = hunch;
      return outcome
        ? words.afterOutcome(outcome, change, count, total, move)
        : hunchWords.hunchChange?.(change, count, total, move);
    }
  }
}

/** The habit or hunch behind a forecast, in words. Nothing if it names neither. */
export function explain(messages: Messages | undefined, reason: Reason): string | undefined {
  if ('count' in reason) return explainHabit(messages, reason);
  return reason.hunch && explainHunch(messages, reason.hunch);
}
