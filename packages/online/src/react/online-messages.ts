/** The words that `OnlineGame` adds to those of `Game`. */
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
}

export const onlineMessages: OnlineMessages = {
  joining: 'Joining…',
  invite: 'Invite a friend',
  inviteHint: 'The first person to open this link plays you.',
  copyLink: 'Copy link',
  copied: 'Copied',
  reconnecting: 'No connection. Retrying…',
  rematchOffered: 'Your friend wants a rematch',
  rematchAsked: 'Waiting for a rematch…',
  roomFull: 'This game is full.',
  noRoom: 'This link is expired or mistyped.',
};
