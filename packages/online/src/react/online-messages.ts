import { inUnits } from '../locales/in-units.js';

/** The words that `OnlineGame` and `OnlineBoard` add to those of `Game`. A new word is optional, so that translations still compile. */
export interface OnlineMessages {
  /** Shown until the room has answered. */
  joining: string;
  /** The title of the invitation. */
  invite: string;
  /** Explains the link. */
  inviteHint: string;
  /** The button that copies the link. */
  copyLink: string;
  /** The same button, once it has. */
  copied: string;
  /** The connection is lost. */
  reconnecting: string;
  /** The other player has asked for a rematch. */
  rematchOffered: string;
  /** This player has asked for a rematch. */
  rematchAsked: string;
  /** Both seats are other people's. */
  roomFull: string;
  /** The room has expired, or never was. */
  noRoom: string;
  /** Follows `roomFull`, for a player who has come by another browser. */
  roomFullHint: string;
  /** A newcomer has opened a room that is closed. */
  roomOver: string;
  /** The room is not for this person, or may not be watched. */
  forbidden: string;
  /** The room is at one of the server's limits, such as that of watchers. */
  tooMany: string;
  /** Any other reason why the room cannot be opened. */
  roomFailed: string;
  /** Explains the link to a room that may be watched, after `inviteHint`. */
  watchHint: string;
  /** The button that watches a full room. */
  watch: string;
  /** The link could not be copied, and is selected instead. */
  copyByHand: string;
  /** The other seat is still free. */
  nobodyYet: string;
  /** Starts a sentence about a friend whose name would pass for the viewer's. */
  friend: string;
  /** Offers the free seat, if no player with a name is waiting. */
  invited: string;
  /** Offers the free seat. */
  invitedBy: (name: string) => string;
  /** What it takes to win the match on offer. `wins` is null if it has no end. */
  terms: (wins: number | null) => string;
  /** The label of the name field. */
  yourName: string;
  /** The placeholder of the name field. */
  optional: string;
  /** The button that takes the seat. */
  join: string;
  /** The server refused the player's name. */
  nameTooLong: string;
  /** The browser blocks storage, so the seat lasts only as long as the page. */
  seatNotKept: string;
  /** The friend has taken their seat. */
  joined: (name: string) => string;
  /** A player has no visible page on the room. It is for screen readers. */
  away: (name: string) => string;
  /** The server has the viewer's pick, and the other player is not there. */
  pickSaved: string;
  /** The clock, in its last minute. */
  secondsLeft: (seconds: number) => string;
  /** The button that offers to leave. */
  leave: string;
  /** Asks before leaving. */
  leaveQuestion: string;
  /** What leaving an invitation costs. */
  leaveInvitation: string;
  /** What leaving a match that is under way costs. */
  leaveMatch: (name: string) => string;
  /** What leaving a finished match costs. */
  leaveRematch: string;
  /** What leaving costs in a game with no end, or before a match's first round. */
  leaveEndless: string;
  /** The button that leaves. */
  leaveForGood: string;
  /** The button that does not. */
  stay: string;
  /** The server refused to let the player leave. */
  leaveFailed: string;
  /** Stands by the name of a player who is away. */
  awayTag?: (name: string) => string;
  /** Stands by the name of a player who has never come to their seat. */
  notHereYet?: string;
  /** The connection is lost while a pick or Leave is on its way. */
  keepOpen?: string;
  /** The page was reloaded before the viewer's pick had arrived. */
  pickAgain?: string;
  /** The clock, with a minute or more to go. */
  timeLeft?: (count: number, unit: 'minute' | 'hour' | 'day') => string;
  /** Warns a screen reader, ten seconds before the viewer's time to pick is up. */
  hurry?: string;
  /** The button that asks again for a room that was refused. */
  tryAgain?: string;
  /** The viewer has no seat. */
  watching?: string;
  /** The room closed while a seat was still free. */
  nobodyJoined?: string;
  /** Stands under `nobodyJoined`, if the player who was waiting left. */
  withdrawn?: string;
}

export type OnlineWords = Required<OnlineMessages>;

export const onlineMessages: OnlineWords = {
  joining: 'Joining…',
  invite: 'Invite a friend',
  inviteHint: 'The first person to join by this link plays you.',
  copyLink: 'Copy link',
  copied: 'Copied',
  reconnecting: 'No connection. Retrying…',
  rematchOffered: 'Your friend wants a rematch',
  rematchAsked: 'Waiting for a rematch…',
  roomFull: 'This game is full.',
  noRoom: 'This link is expired or mistyped.',
  roomFullHint: 'If you are one of its players, use the browser that you played in.',
  roomOver: 'This game is over.',
  forbidden: 'This game is not open to you.',
  tooMany: 'This game is too busy. Try again later.',
  roomFailed: 'This game cannot be opened.',
  watchHint: 'Whoever has the link can watch.',
  watch: 'Watch',
  copyByHand: 'Copy the selected link',
  nobodyYet: 'Waiting for someone to join',
  friend: 'Your friend',
  invited: 'You are invited to play',
  invitedBy: (name) => `${name} invites you to play`,
  terms: (wins) => {
    if (!wins) return 'Play for as long as you like.';
    return wins === 1 ? 'One win takes the match.' : `First to ${wins} wins.`;
  },
  yourName: 'Your name',
  optional: 'Optional',
  join: 'Join',
  nameTooLong: 'That name is too long.',
  seatNotKept: 'Storage is blocked. If you reload or close this page, you lose your seat.',
  joined: (name) => `${name} has joined`,
  away: (name) => `${name} is away.`,
  pickSaved: 'Your pick is saved.',
  secondsLeft: (seconds) => `${seconds} s left`,
  leave: 'Leave',
  leaveQuestion: 'Leave this game?',
  leaveInvitation: 'Nobody will be able to join.',
  leaveMatch: (name) => `${name} will win the match.`,
  leaveRematch: 'There will be no rematch.',
  leaveEndless: 'It will end, with no winner.',
  leaveForGood: 'Leave for good',
  stay: 'Stay',
  leaveFailed: 'That did not go through. Try again.',
  awayTag: () => 'Away',
  notHereYet: 'Not here yet',
  keepOpen: 'No connection. Keep this page open.',
  pickAgain: 'Your pick did not arrive. Pick again.',
  timeLeft: (count, unit) => `${inUnits('en', count, unit)} left`,
  hurry: 'Time is nearly up. Pick your move.',
  tryAgain: 'Try again',
  watching: 'You are watching',
  nobodyJoined: 'Nobody joined',
  withdrawn: 'The invitation was withdrawn.',
};
