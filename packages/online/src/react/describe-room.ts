// What an online screen says of its room.
import { otherSeat, type Seat } from '@roshambo/core';
import type { Messages } from '@roshambo/ui';
import { passesForViewer, playerNames, safeName, wordsOf } from '@roshambo/ui/internal';
import type { RoomError } from '../error.js';
import { onlineMessages, type OnlineMessages, type OnlineWords } from './online-messages.js';
import type { View } from './view.js';

export type Words = ReturnType<typeof wordsOf<Messages & OnlineWords>>;

/** That a player is not there: a word by their name, and a sentence for screen readers. */
export interface Absence {
  tag: string;
  sentence: string;
}

/** The facts that a board does not know, each for its own place. */
export interface Description {
  /** By the names. */
  absent: Record<Seat, Absence | null>;
  /** Under the hands: that the other side has picked, or "". */
  picked: string;
  /** Under that, a line each. */
  notices: string[];
}

/** English, with the host's replacements. */
export const onlineWordsOf = (messages?: Messages & Partial<OnlineMessages>): Words =>
  wordsOf<Messages & OnlineWords>(messages, onlineMessages);

/** Whoever sent an invitation, such that they do not pass for the viewer. */
export const inviterName = (words: Words, name: string): string =>
  (!passesForViewer(words, name) && safeName(name)) || words.friend;

/** Someone else's name, as the board has it. */
function nameAt(words: Words, { state: { players }, seat, isWatching }: View, at: Seat): string {
  if (isWatching) return playerNames(words, players, null, true)[at];
  return passesForViewer(words, players[at].name)
    ? words.friend
    : playerNames(words, players, seat)[at];
}

function absenceAt(words: Words, view: View, at: Seat): Absence | null {
  const { state, seat, isWatching } = view;
  const isViewer = at === seat && !isWatching;
  // With no connection, the screen cannot know who is there.
  if (isViewer || state.players[at].isComputer || !state.connected || state.isOver) return null;
  const name = nameAt(words, view, at);
  if (!state.arrived[at])
    return { tag: words.notHereYet, sentence: `${name}: ${words.notHereYet}` };
  return state.away[at] ? { tag: words.awayTag(name), sentence: words.away(name) } : null;
}

export function describeRoom(words: Words, view: View): Description {
  const { state, seat, phase, isPlayer, isPickLost, isSendingRematch } = view;
  const { connected, picked, wantsRematch } = state;
  const theirs = otherSeat(seat);
  const absent = {
    player1: absenceAt(words, view, 'player1'),
    player2: absenceAt(words, view, 'player2'),
  };
  if (state.isOver) return { absent, picked: '', notices: [] };

  const mayPick = isPlayer && phase === 'picking';
  const hasPicked = isPlayer && phase === 'waiting';
  const isSending = (hasPicked && !picked[seat]) || isSendingRematch;
  const picker = (isPlayer ? [theirs] : [seat, theirs]).find((each) => picked[each]);
  const hasBegun = state.allRounds.length > 0 || !!picker || isPickLost;
  const hasFriendCome =
    seat === 'player1' && state.arrived.player2 && !state.players.player2.isComputer;

  const notices = [
    mayPick && isPickLost && words.pickAgain,
    mayPick && connected && hasFriendCome && !hasBegun && words.joined(nameAt(words, view, theirs)),
    hasPicked && picked[seat] && (absent[theirs] || !connected) && words.pickSaved,
    isPlayer && wantsRematch[theirs] && words.rematchOffered,
    isPlayer && wantsRematch[seat] && words.rematchAsked,
    !isPlayer && words.watching,
    !connected && (isSending ? words.keepOpen : words.reconnecting),
  ];
  return {
    absent,
    picked: picker && phase === 'picking' ? words.picked(nameAt(words, view, picker)) : '',
    notices: notices.filter((line): line is string => !!line),
  };
}

export function costOfLeaving(words: Words, view: View): string {
  const { joined, winner, bestOf, rounds } = view.state;
  if (!joined) return words.leaveInvitation;
  if (winner) return words.leaveRematch;
  const hasBegun = rounds.length > 0 || view.phase === 'revealing';
  return bestOf && hasBegun
    ? words.leaveMatch(nameAt(words, view, otherSeat(view.seat)))
    : words.leaveEndless;
}

/** Why a room cannot be opened. An error's own message is in English, and for programmers. */
export function reasonFor(words: Words, { code, isOver }: RoomError): string {
  switch (code) {
    case 'room-full':
      return isOver ? words.roomOver : words.roomFull;
    case 'no-room':
      return words.noRoom;
    case 'forbidden':
      return words.forbidden;
    case 'too-many':
      return words.tooMany;
    default:
      return words.roomFailed;
  }
}
