// scripts/build-hands.ts replaces this module with the finished `HANDS`, its coordinates rounded.
import {
  faHand,
  faHandBackFist,
  faHandLizard,
  faHandScissors,
  faHandSpock,
  type IconDefinition,
} from '@fortawesome/free-regular-svg-icons';

type Drawing = [viewBox: string, path: string];

const drawing = ({ icon: [width, height, , , path] }: IconDefinition): Drawing => [
  `0 0 ${width} ${height}`,
  `${path}`,
];

/** The built-in hands, from Font Awesome Free, CC BY 4.0: https://fontawesome.com/license/free */
export const HANDS: Record<string, Drawing> = {
  rock: drawing(faHandBackFist),
  paper: drawing(faHand),
  scissors: drawing(faHandScissors),
  lizard: drawing(faHandLizard),
  spock: drawing(faHandSpock),
};
