// `messages` are the replacements that a host gives. `words` are the whole table that is in force.
import { lookUp } from '../internal/look-up.js';
import { gameMessages, type GameMessages } from './game-messages.js';
import type { Messages } from './messages.js';

/** English, with the host's replacements. A component outside `Game` passes its English as `extra`. */
export function wordsOf<Extra extends Messages = GameMessages>(
  messages: Messages = {},
  extra?: Extra,
): GameMessages & Extra {
  const given = Object.entries(messages).filter(([, value]) => value !== undefined);
  return { ...gameMessages, ...(extra as Extra), ...Object.fromEntries(given) };
}

export const capitalize = ({ locale = 'en' }: GameMessages, text: string): string =>
  // Georgian has capitals, but not for the start of a sentence.
  text.replace(/^\p{Changes_When_Titlecased}/u, (letter) => letter.toLocaleUpperCase(locale));

/** Adds a full stop, unless the text already ends a sentence. */
export const asSentence = (text: string): string =>
  /[\p{Sentence_Terminal}…][^\p{L}\p{N}]*$/u.test(text) ? text : `${text}.`;

/** Joins the parts as sentences, and skips the empty ones. */
export const asSentences = (parts: (string | null | undefined)[]): string =>
  parts.flatMap((part) => (part ? asSentence(part) : [])).join(' ');

/** A move as it reads in mid-sentence. */
export function moveName(words: GameMessages, move: string): string {
  return lookUp(words.moves, move) ?? (move === 'spock' ? 'Spock' : move);
}

/** A move as it reads on its own. */
export const moveLabel = (words: GameMessages, move: string): string =>
  capitalize(words, moveName(words, move));

/** "Paper covers rock". */
export function whyItWins(
  words: GameMessages,
  winner: string,
  verb: string,
  loser: string,
): string {
  const given = verb.trim() || 'beats';
  const translated = lookUp(words.verbs, given)?.trim() || given;
  return capitalize(
    words,
    words.beats(moveName(words, winner), translated, moveName(words, loser)),
  );
}

/** "Rock ties with well". */
export const whyItTies = (words: GameMessages, move: string, other: string): string =>
  capitalize(words, words.ties(moveName(words, move), moveName(words, other)));
