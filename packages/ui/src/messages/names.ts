// What players are called on screen.
import { defaultName, otherSeat, type Seat } from '@roshambo/core';
import { lookUp } from '../internal/look-up.js';
import type { Players } from '../internal/seats.js';
import type { GameMessages } from './game-messages.js';

const MAX_NAME_LENGTH = 20;
/** How much of a long name stays when its middle is cut: its start, and what leads up to the difference. */
const KEPT_START = 8;
const KEPT_BEFORE_DIFFERENCE = 4;
const BIDI_CONTROLS = /\p{Bidi_Control}/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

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
