'use client';

import { otherSeat, type MatchOptions } from '@roshambo/core';
import { Game, type GameProps, type Messages } from '@roshambo/ui';
import { forwardRef } from 'react';
import type { RoomOptions } from '../client/join-room.js';
import { CopyableLink } from './copyable-link.js';
import { onlineMessages, type OnlineMessages } from './online-messages.js';
import { useRoom } from './use-room.js';

/** The props of `OnlineGame`: the room, and those of `Game` that say how to show a game. */
export interface OnlineGameProps
  extends
    Omit<RoomOptions, 'key'>,
    Omit<GameProps<string>, keyof MatchOptions | 'source' | 'seat' | 'storage' | 'storageKey'> {
  /** The player's secret, since React keeps `key` for itself. Defaults to this browser's. */
  playerKey?: string;
  /** The address that the invitation gives. Defaults to the page's own. */
  link?: string;
  /** Replacements for any of the words. */
  messages?: Messages & Partial<OnlineMessages>;
}

/** A `Game` in a room, with the invitation, the connection and the rematch. */
export const OnlineGame = forwardRef<HTMLDivElement, OnlineGameProps>(function OnlineGame(
  { server, room, name, playerKey, fetch, link, note, ...game },
  ref,
) {
  const { source, seat, status, error, state } = useRoom({
    server,
    room,
    name,
    fetch,
    key: playerKey,
  });
  const say = (message: keyof OnlineMessages): string =>
    game.messages?.[message] ?? onlineMessages[message];

  let news = '';
  if (state.wantsRematch[seat]) news = say('rematchAsked');
  if (state.wantsRematch[otherSeat(seat)]) news = say('rematchOffered');
  if (status === 'reconnecting' || error) news = say('reconnecting');

  if (state.joined && status !== 'failed') {
    return (
      <Game
        {...game}
        ref={ref}
        source={source}
        seat={seat}
        renderEnd={game.renderEnd ?? (state.canRematch ? undefined : () => null)}
        note={news ? <span role="status">{news}</span> : note}
      />
    );
  }

  const isInviting = status === 'inviting' || status === 'reconnecting';
  let headline = say(isInviting ? 'invite' : 'joining');
  if (error && status === 'failed') headline = error.message;
  if (error?.code === 'room-full') headline = say('roomFull');
  if (error?.code === 'no-room') headline = say('noRoom');
  const { id, className = '', style, dir, lang } = game;
  return (
    <div {...{ id, style, dir, lang }} ref={ref} className={`rps rps-game ${className}`}>
      <div className="rps rps-board">
        <div className="rps-result rps-verdict" role="status">
          <div className="rps-headline">{headline}</div>
          <div className="rps-detail">
            {status !== 'failed' && (news || (isInviting && say('inviteHint')))}
          </div>
        </div>
        {isInviting && <CopyableLink link={link ?? location.href} say={say} />}
      </div>
    </div>
  );
});
