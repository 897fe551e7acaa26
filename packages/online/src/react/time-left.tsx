import { useEffect, useState, type ReactNode } from 'react';
import { inUnits } from '../locales/in-units.js';
import { onlineMessages } from './online-messages.js';
import type { Words } from './sentences.js';

/** Well under a second, so that no number is skipped. */
const TICK_MS = 250;
const HURRY_SECONDS = 10;
const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** The time left in the largest unit that fits, rounded down so that it promises no more. */
export function timeInWords(words: Words, seconds: number, pageLanguage?: string): string {
  const fit = UNITS.find(([, length]) => seconds >= length);
  if (!fit) return words.secondsLeft(seconds);
  const [unit, length] = fit;
  const count = Math.floor(seconds / length);
  const language = words.locale ?? pageLanguage;
  // A language that has no `timeLeft` gets the bare time, with no English around it.
  if (language && !/^en\b/i.test(language) && words.timeLeft === onlineMessages.timeLeft) {
    try {
      return inUnits(language, count, unit);
    } catch {
      // The page's `lang` is no language tag.
    }
  }
  return words.timeLeft(count, unit);
}

interface TimeLeftProps {
  /** A `performance.now()` time. */
  endsAt: number;
  /** Whether the viewer has yet to pick. */
  isOwnTurn: boolean;
  words: Words;
}

/** The clock. Screen readers do not announce a timer, so they get one warning near its end. */
export function TimeLeft({ endsAt, isOwnTurn, words }: TimeLeftProps): ReactNode {
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((endsAt - now) / 1000));
  return (
    <>
      <b ref={setElement} role="timer">
        {timeInWords(words, seconds, element?.closest<HTMLElement>('[lang]')?.lang)}
      </b>
      <div className="rps-sr-only" aria-live="assertive">
        {element && isOwnTurn && seconds <= HURRY_SECONDS ? words.hurry : ''}
      </div>
    </>
  );
}
