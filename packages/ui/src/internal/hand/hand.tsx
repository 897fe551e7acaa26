import type { ReactNode } from 'react';
import { lookUp } from '../look-up.js';
import { HANDS } from './hands.js';

/** For components that draw hands. */
export interface IconProps {
  /** Pictures by move, in place of the built-in hands. A move with no picture shows its name. */
  icons?: Readonly<Partial<Record<string, ReactNode>>>;
}

/** The licence requires this credit. It goes in an attribute, since a bundler would strip a comment. */
const CREDIT = 'Font Awesome Free, CC BY 4.0, fontawesome.com/license/free';

/** The picture of a move, if it has one. */
export function iconOf(move: string, icons: IconProps['icons']): ReactNode {
  const custom = lookUp(icons, move);
  const hand = lookUp(HANDS, move);
  if (custom !== undefined || !hand) return custom;
  const [viewBox, path] = hand;
  return (
    <svg viewBox={viewBox} className="rps-built-in" fill="currentColor" data-credit={CREDIT}>
      <path d={path} />
    </svg>
  );
}

interface DiscProps extends IconProps {
  move: string;
  /** Shown when the move has no picture. With neither, there is no disc. */
  label?: string;
}

/** A move on a coloured disc. Decoration: the text beside it says the same. */
export function Hand({ move, label, icons }: DiscProps): ReactNode {
  const icon = iconOf(move, icons);
  if (!icon && !label) return null;
  return (
    <span className="rps-hand" data-move={move} aria-hidden>
      {icon ? (
        <span className="rps-icon">{icon}</span>
      ) : (
        <span className="rps-hand-name">{label}</span>
      )}
    </span>
  );
}
