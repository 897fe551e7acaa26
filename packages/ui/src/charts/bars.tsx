import type { Outcome } from '@roshambo/core';
import type { ReactNode } from 'react';

export interface Bar {
  label: string;
  /** The figure, as text. */
  value: string;
  /** The length of the bar, from 0 to 1. */
  share: number;
  /** Colours the bar as this move. */
  move?: string;
  /** Colours the bar as this outcome. */
  tone?: Outcome;
}

/** Labelled bars. Each has its figure beside it, so the text says all that the picture does. */
export function Bars({ bars }: { bars: Bar[] }): ReactNode {
  return (
    <dl className="rps-bars">
      {bars.map(({ label, value, share, move, tone }, index) => (
        <div key={index} className="rps-bar">
          <dt>{label}</dt>
          <dd>
            {/* SVG, because a width in a style attribute would need a looser Content Security Policy. */}
            <svg data-move={move} data-tone={tone} aria-hidden>
              <rect width={`${Math.round(100 * share)}%`} height="100%" rx="5" />
            </svg>
            <span className="rps-bar-value">{value}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
