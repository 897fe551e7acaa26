import type { KeyboardEvent } from 'react';

/**
 * Props for an element round some buttons, so that a held Enter presses one only once. A host's
 * button gets no key handler, since some design systems then keep every key to themselves.
 */
export const roundButtons = {
  onKeyDownCapture(event: KeyboardEvent): void {
    const isOnButton = (event.target as Element).matches('button');
    if (event.repeat && event.key === 'Enter' && isOnButton) event.preventDefault();
  },
};
