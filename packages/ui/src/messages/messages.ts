import type { ChartMessages } from './chart-messages.js';
import type { ForecastMessages } from './forecast-messages.js';
import type { GameMessages } from './game-messages.js';
import type { ReadingMessages } from './reading-messages.js';

/** The keys of the four English files. */
type AllMessages = GameMessages & ForecastMessages & ReadingMessages & ChartMessages;

/** Every word that the components show or announce. Give only those that you want replaced. */
export type Messages = Partial<AllMessages>;

/** The moves of `classic` and `lizardSpock`. */
type BuiltInMove = 'rock' | 'paper' | 'scissors' | 'lizard' | 'spock';

/** The verbs of `classic` and `lizardSpock`, and `beats`, which stands in for a blank one. */
type BuiltInVerb =
  | 'beats'
  | 'covers'
  | 'crushes'
  | 'cuts'
  | 'decapitates'
  | 'disproves'
  | 'eats'
  | 'poisons'
  | 'smashes'
  | 'vaporizes';

/** The words that a whole language may leave in English. Add each new key, so that translations still compile. */
type OptionalKey =
  | 'timeUp'
  | 'sending'
  | 'unsaved'
  | 'unfinished'
  | (keyof ForecastMessages & `${'hunch' | 'call' | 'noCall'}${string}`)
  | keyof ReadingMessages;

/** A whole language: `Messages` in which a missing key does not compile, unless it is optional. */
export interface CompleteMessages
  extends Omit<AllMessages, OptionalKey>, Pick<Messages, OptionalKey> {
  /** Every built-in move, and any of your own. */
  moves: GameMessages['moves'] & Readonly<Record<BuiltInMove, string>>;
  /** Every built-in verb, and any of your own. */
  verbs: GameMessages['verbs'] & Readonly<Record<BuiltInVerb, string>>;
  /** The names that players get when they are given none. */
  names: Required<GameMessages['names']>;
}
