import type { LiveGame } from '@roshambo/core';
import { lazy, Suspense, useDeferredValue, type ComponentType, type ReactNode } from 'react';

// Fetched during the first countdown. The service worker keeps the file for offline play.
const OpponentCards = lazy<ComponentType<{ game: LiveGame<string> }>>(() =>
  import('./opponent-cards.js').catch(() => ({
    default: (): ReactNode => (
      <p className="card opponent">What it expected could not be loaded. Reload to try again.</p>
    ),
  })),
);

/** The learning opponent's cards, once their code is here. */
export function LazyOpponentCards({ game }: { game: LiveGame<string> }): ReactNode {
  // The board answers a tap first.
  const deferred = useDeferredValue(game);
  return (
    <Suspense>
      <OpponentCards game={deferred} />
    </Suspense>
  );
}
