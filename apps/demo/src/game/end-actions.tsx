import { useEffect, useRef, useState, type ReactNode } from 'react';

/** Longer than the gap between a steady player's taps. */
const QUIET_MS = 1500;

/** True once the player has stopped tapping and pressing, from then on. */
function useHasPaused(atOnce: boolean): boolean {
  const [hasPaused, setHasPaused] = useState(atOnce);
  useEffect(() => {
    if (hasPaused) return;
    const start = (): number => window.setTimeout(() => setHasPaused(true), QUIET_MS);
    let timer = start();
    const restart = (event: Event): void => {
      if (event instanceof KeyboardEvent && !['Enter', ' '].includes(event.key)) return;
      clearTimeout(timer);
      timer = start();
    };
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, restart, listening);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [hasPaused]);
  return hasPaused;
}

interface EndActionsProps {
  /** Whether the match ended earlier, so that there is nothing to wait for. */
  resumed: boolean;
  onRematch: () => void;
  isAsked?: boolean;
  children?: ReactNode;
}

/** What to do after a match. It waits for a pause, so that no stray tap wipes the result. */
export function EndActions({ resumed, onRematch, isAsked, children }: EndActionsProps): ReactNode {
  const isReady = useHasPaused(resumed);
  const rematch = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // The board parks the focus round these buttons until they can be used.
    const isParked = document.activeElement?.matches('.rps-end');
    if (isReady && isParked) rematch.current?.focus({ preventScroll: true });
  }, [isReady]);

  return (
    <fieldset className="actions end-actions" disabled={!isReady}>
      <button ref={rematch} className="button primary" aria-disabled={isAsked} onClick={onRematch}>
        Rematch
      </button>
      {children}
    </fieldset>
  );
}
