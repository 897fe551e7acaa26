'use client';

import { useDeferredValue, type ReactNode } from 'react';

/** Updates its children after the rest, so that the board answers a tap first. */
export function Deferred({ children }: { children: ReactNode }): ReactNode {
  return useDeferredValue(children);
}
