import type { ReactNode } from 'react';
import type { Offer } from './offers.js';

/** Something that both this browser and a file have, and the choice between them. */
export function Clash({
  offer,
  onChoose,
}: {
  offer: Offer;
  onChoose: (takesFile: boolean) => void;
}): ReactNode {
  return (
    <div className="clash actions" role="group" aria-label={offer.title}>
      <b>{offer.title}</b>
      <button className="button" onClick={() => onChoose(false)}>
        <span>Keep mine </span>
        <small className="hint">{offer.here() ?? 'Nothing would be lost'}</small>
      </button>
      <button className="button" onClick={() => onChoose(true)}>
        <span>Use the file’s </span>
        <small className="hint">{offer.inFile}</small>
      </button>
    </div>
  );
}
