import { classic, learningStrategy, lizardSpock, randomStrategy } from '@roshambo/core';
import type { Rules, Strategy } from '@roshambo/core';

/** Each setting's values and their labels, in the order shown. They appear in links and saves. */
export const CHOICES = {
  opponent: { random: 'Random', learning: 'Learning', friend: 'Friend' },
  bestOf: { '1': '1', '3': '3', '5': '5', endless: 'Endless' },
  rules: { classic: 'Classic', 'lizard-spock': 'Lizard Spock' },
} as const;

/** What kind of game is being played. */
export type Setup = { [Setting in keyof typeof CHOICES]: keyof (typeof CHOICES)[Setting] };

const DEFAULT_SETUP: Setup = { opponent: 'learning', bestOf: '5', rules: 'classic' };

export const STRATEGIES: Record<Setup['opponent'], Strategy | undefined> = {
  random: randomStrategy,
  learning: learningStrategy,
  friend: undefined,
};

export const RULES: Record<Setup['rules'], Rules> = { classic, 'lizard-spock': lizardSpock };

/** The most that the game server takes. */
export const MAX_NAME_LENGTH = 40;

/** The cut must not leave half of an emoji. */
export const cutName = (name: string): string =>
  name.slice(0, MAX_NAME_LENGTH).replace(/\p{Surrogate}$/u, '');

/** A friend and the computer are the two kinds of opponent, and each kind has its own names. */
export const kindOf = ({ opponent }: Setup): 'friend' | 'computer' =>
  opponent === 'friend' ? 'friend' : 'computer';

export const lengthOf = ({ bestOf }: Setup): number | null =>
  bestOf === 'endless' ? null : Number(bestOf);

const valuesOf = <Value extends string>(labels: Record<Value, string>): Value[] =>
  Object.keys(labels) as Value[];

export const ALL_SETUPS: Setup[] = valuesOf(CHOICES.opponent).flatMap((opponent) =>
  valuesOf(CHOICES.bestOf).flatMap((bestOf) =>
    valuesOf(CHOICES.rules).map((rules) => ({ opponent, bestOf, rules })),
  ),
);

/** "friend/3/classic", as storage and files name a setup. */
export const nameOf = ({ opponent, bestOf, rules }: Setup): string =>
  `${opponent}/${bestOf}/${rules}`;

export const setupNamed = (name: unknown): Setup | undefined =>
  ALL_SETUPS.find((setup) => nameOf(setup) === name);

/** "Best of 3 · Classic". */
export const describeTerms = ({ bestOf, rules }: Pick<Setup, 'bestOf' | 'rules'>): string =>
  `${bestOf === 'endless' ? CHOICES.bestOf.endless : `Best of ${bestOf}`} · ${CHOICES.rules[rules]}`;

/** "Friend · Best of 3 · Classic". */
export const describeSetup = (setup: Setup): string =>
  `${CHOICES.opponent[setup.opponent]} · ${describeTerms(setup)}`;

/** The setup in a query string, or null if it names none. A bad value gets the default. */
function parseSetup(query: string): Setup | null {
  const parameters = new URLSearchParams(query);
  const settings = Object.keys(CHOICES) as (keyof Setup)[];
  if (!settings.some((setting) => parameters.has(setting))) return null;
  const entries = settings.map((setting) => {
    // A link often arrives with the end of a sentence stuck to it.
    const value = parameters.get(setting)?.replace(/[^a-z\d]+$/i, '') ?? '';
    return [setting, Object.hasOwn(CHOICES[setting], value) ? value : DEFAULT_SETUP[setting]];
  });
  return Object.fromEntries(entries);
}

export const queryOf = (setup: Setup): string => `?${new URLSearchParams(setup)}`;

/** A link's setup comes first, then the one last played. */
export const openingSetup = (link: string, stored: string): Setup =>
  parseSetup(link) ?? parseSetup(stored) ?? DEFAULT_SETUP;
