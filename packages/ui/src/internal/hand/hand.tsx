import {
  faHand,
  faHandBackFist,
  faHandLizard,
  faHandScissors,
  faHandSpock,
} from '@fortawesome/free-regular-svg-icons';
import type { ReactNode } from 'react';
import { lookUp } from '../look-up.js';

/** For components that draw hands. */
export interface IconProps {
  /** Pictures by move, in place of the built-in hands. A move with no picture shows its name. */
  icons?: Readonly<Partial<Record<string, ReactNode>>>;
}

// Font Awesome Free, CC BY 4.0: https://fontawesome.com/license/free
const HANDS = {
  rock: faHandBackFist,
  paper: faHand,
  scissors: faHandScissors,
  lizard: faHandLizard,
  spock: faHandSpock,
};

/** The picture of a move, if it has one. */
export function iconOf(move: string, icons: IconProps['icons']): ReactNode {
  const custom = lookUp(icons, move);
  const hand = lookUp(HANDS, move);
  if (custom !== undefined || !hand) return custom;
  const [width, height, , , path] = hand.icon;
  return (
    <svg viewBox={`0 0 ${width} ${height}`} fill="currentColor">
      <path d={`${path}`} />
    </svg>
  );
}

interface HandProps extends IconProps {
  move: string;
  /** Shown when the move has no picture. */
  label?: string;
}

/** A move on a coloured disc. Decoration: the text beside it says the same. */
export function Hand({ move, label, icons }: HandProps): ReactNode {
  const icon = iconOf(move, icons);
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
