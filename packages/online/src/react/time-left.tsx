import { useEffect, useState, type ReactNode } from 'react';
import type { Words } from './describe-room.js';

/** Well under a second, so that no number is skipped. */
const TICK_MS = 250;
const HURRY_SECONDS = 10;
const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** The time left in the largest unit that fits, rounded down so that it promises no more. */
export function timeInWords(words: Words, seconds: number): string {
  const [unit, length] = UNITS.find(([, length]) => seconds >= length) ?? [];
  return unit ? words.timeLeft(Math.floor(seconds / length), unit) : words.secondsLeft(seconds);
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
  const [start] = useState(() => performance.now());
  const [now, setNow] = useState(start);
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((endsAt - now) / 1000));
  // A live region announces only what comes after it is drawn, so it starts empty.
  const isUrgent = now > start && isOwnTurn && seconds <= HURRY_SECONDS;
  return (
    <>
      <b role="timer">{timeInWords(words, seconds)}</b>
      <div className="rps-sr-only" aria-live="assertive">
        {isUrgent ? words.hurry : ''}
      </div>
    </>
  );
}
