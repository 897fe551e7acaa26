import {
  classic,
  learningStrategy,
  lizardSpock,
  randomStrategy,
  type GameOptions,
} from '@roshambo/core';

/** Each setting, its values, and their labels, in the order shown. */
export const CHOICES = {
  opponent: { random: 'Random', learning: 'Learning', friend: 'Friend' },
  bestOf: { 1: '1', 3: '3', 5: '5', endless: 'Endless' },
  rules: { classic: 'Classic', 'lizard-spock': 'Lizard Spock' },
} as const;

/** What kind of game is being played. */
export type Setup = {
  [Setting in keyof typeof CHOICES]: `${keyof (typeof CHOICES)[Setting] & (string | number)}`;
};

/** Names as typed. The computer and the friend each keep their own. */
export type Names = Record<'player' | 'computer' | 'friend', string>;

export const DEFAULT_SETUP: Setup = { opponent: 'learning', bestOf: '5', rules: 'classic' };

const STRATEGIES = { random: randomStrategy, learning: learningStrategy, friend: undefined };
const RULES = { classic, 'lizard-spock': lizardSpock };

export const rivalOf = ({ opponent }: Setup): keyof Names =>
  opponent === 'friend' ? 'friend' : 'computer';

export function gameOptions(setup: Setup, names?: Names): GameOptions<string> {
  return {
    player1: { name: names?.player },
    player2: { name: names?.[rivalOf(setup)], strategy: STRATEGIES[setup.opponent] },
    rules: RULES[setup.rules],
    bestOf: setup.bestOf === 'endless' ? null : Number(setup.bestOf),
  };
}

/** "Friend · Best of 3 · Classic". */
export function describeSetup({ opponent, bestOf, rules }: Setup): string {
  const length = bestOf === 'endless' ? CHOICES.bestOf.endless : `Best of ${bestOf}`;
  return [CHOICES.opponent[opponent], length, CHOICES.rules[rules]].join(' · ');
}
