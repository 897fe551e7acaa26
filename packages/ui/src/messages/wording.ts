import { defaultName, otherSeat, type Seat } from '@roshambo/core';
import { lookUp } from '../internal/look-up.js';
import type { Players } from '../internal/seats.js';
import { gameMessages, type GameMessages } from './game-messages.js';
import type { Messages } from './messages.js';

const MAX_NAME_LENGTH = 20;
/** How much of a long name stays when its middle is cut: its start, and what leads up to the difference. */
const KEPT_START = 8;
const KEPT_BEFORE_DIFFERENCE = 4;
const BIDI_CONTROLS = /\p{Bidi_Control}/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** English, with the host's replacements. A component outside `Game` passes its English as `extra`. */
export function wording<Extra extends Messages = GameMessages>(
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

/** The letters as a reader counts them, so that no cut falls inside a flag or an Indic syllable. */
const lettersOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

function shorten(name: string, other: string): string {
  const [letters, others] = [lettersOf(name), lettersOf(other)];
  // Two long names may differ only near the end. Then cut out the middle, so that they still do.
  const differsAt = letters.findIndex((letter, index) => letter !== others[index]);
  if (differsAt >= MAX_NAME_LENGTH)
    letters.splice(KEPT_START, differsAt - KEPT_START - KEPT_BEFORE_DIFFERENCE, '…');
  return letters.slice(0, MAX_NAME_LENGTH).join('') + (letters[MAX_NAME_LENGTH] ? '…' : '');
}

/** Shortens a long name, and keeps a right-to-left one from reordering the words around it. */
export function safeName(name: string, other = ''): string {
  const plain = name.replace(BIDI_CONTROLS, '');
  const short = plain.length > MAX_NAME_LENGTH ? shorten(plain, other) : plain;
  // The two marks are the plain-text form of <bdi>.
  return RIGHT_TO_LEFT.test(short) ? `\u2068${short}\u2069` : short;
}

/** Whether a name reads as the word for "you". */
export const passesForViewer = (words: GameMessages, name: string): boolean =>
  name.replace(BIDI_CONTROLS, '').toLowerCase() === words.you.toLowerCase();

/** The players as a watcher sees them: neither is called "You". */
function watched(words: GameMessages, { player1, player2 }: Players): Players {
  const guard = (player: Players[Seat], seat: 1 | 2): Players[Seat] =>
    passesForViewer(words, player.name)
      ? { ...player, name: words.sameName(player.name, seat) }
      : player;
  return { player1: guard(player1, 1), player2: guard(player2, 2) };
}

/** Both names, safe to put in a sentence, and told apart if they read the same. */
export function playerNames(
  words: GameMessages,
  players: Players,
  viewer?: Seat | null,
  isWatching = false,
): Record<Seat, string> {
  if (isWatching) return playerNames(words, watched(words, players));
  const shown = (seat: Seat): string => {
    const { name, isComputer } = players[seat];
    const fallback = seat === viewer ? words.you : (lookUp(words.names, name) ?? name);
    const isDefault = name === defaultName(seat, isComputer);
    // A friend who is called "You" would pass for the viewer.
    if (viewer === otherSeat(seat) && passesForViewer(words, name))
      return words.sameName(name, viewer === 'player1' ? 2 : 1);
    return safeName(isDefault ? fallback : name, players[otherSeat(seat)].name);
  };
  const player1 = shown('player1');
  const player2 = shown('player2');
  return player1.toLowerCase() === player2.toLowerCase()
    ? { player1: words.sameName(player1, 1), player2: words.sameName(player2, 2) }
    : { player1, player2 };
}

/** A round's result in a word or two: "Won" on one player's screen, "Ada won" on a shared one. */
export function resultFor(
  words: GameMessages,
  names: Record<Seat, string>,
  winner: Seat | null,
  viewer: Seat | null,
): string {
  if (!winner) return words.tie;
  if (!viewer) return words.wonBy(names[winner]);
  return winner === viewer ? words.won : words.lost;
}
