import { Game } from '@roshambo/ui';
import * as React from 'react';

// React 18 has no ViewTransition.
const ViewTransition = Reflect.get(React, 'ViewTransition') ?? React.Fragment;
const NeverLoads = React.lazy<React.FC>(() => new Promise(() => {}));

/** A game in a host that animates its transitions, and has a next page that never arrives. */
export function Transitions(): React.ReactNode {
  const [hasLeft, setHasLeft] = React.useState(false);
  const [isPending, startTransition] = React.useTransition();
  return (
    <React.Suspense>
      <button type="button" onClick={() => startTransition(() => setHasLeft(true))}>
        {isPending ? 'Loading' : 'Next page'}
      </button>
      <ViewTransition>{hasLeft ? <NeverLoads /> : <Game revealDelay={50} />}</ViewTransition>
    </React.Suspense>
  );
}
