import { otherSeat, type Seat } from '@roshambo/core';
import type { ReactNode } from 'react';
import type { Description } from './describe-room.js';

interface PresenceProps extends Pick<Description, 'absent'> {
  /** The seat whose name comes first. */
  seat: Seat;
}

/** A tag under the name of each player who is not there. */
export function Presence({ absent, seat }: PresenceProps): ReactNode {
  return (
    <div className="rps-presence" aria-live="polite">
      {[absent[seat], absent[otherSeat(seat)]].map(
        (absence, index) =>
          absence && (
            <span key={index} className={index ? 'rps-tag rps-tag-end' : 'rps-tag'}>
              <span aria-hidden>{absence.tag}</span>
              <span className="rps-sr-only">{absence.sentence}</span>
            </span>
          ),
      )}
    </div>
  );
}
