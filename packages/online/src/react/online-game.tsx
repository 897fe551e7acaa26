'use client';

import { useGameSource, type MatchOptions } from '@roshambo/core';
import { History, type GameProps } from '@roshambo/ui';
import { forwardRef } from 'react';
import { OnlineBoard, type OnlineBoardProps } from './online-board.js';
import { useRoom, type UseRoomOptions } from './use-room.js';

/** The props of `OnlineGame`: the room, and those of `Game` that say how to show a game. */
export interface OnlineGameProps
  extends
    Omit<UseRoomOptions, 'key'>,
    Pick<OnlineBoardProps, 'link' | 'leave' | 'messages'>,
    Omit<
      GameProps<string>,
      keyof MatchOptions | 'source' | 'seat' | 'storage' | 'storageKey' | 'readOnly' | 'messages'
    > {
  /** The player's secret, since React keeps `key` for itself. Defaults to this browser's. */
  playerKey?: string;
}

/** A whole game in a room, from the invitation to the end: an `OnlineBoard` and its `History`. */
export const OnlineGame = forwardRef<HTMLDivElement, OnlineGameProps>(function OnlineGame(
  {
    server,
    room,
    name,
    playerKey,
    fetch,
    askToJoin,
    watch = 'auto',
    link,
    leave,
    note,
    revealDelay,
    onRound,
    onMatchEnd,
    compact,
    history = !compact,
    hotkeys,
    renderEnd,
    components,
    icons,
    messages,
    className = '',
    ...rest
  },
  ref,
) {
  const live = useRoom({ server, room, name, fetch, key: playerKey, askToJoin, watch });
  const readOnly = live.isWatching;
  const seat = readOnly ? null : live.seat;
  const game = useGameSource(live.source, { seat, revealDelay, onRound, onMatchEnd });

  return (
    <div
      {...rest}
      ref={ref}
      className={`rps rps-game ${className}`}
      data-compact={compact || undefined}
    >
      <div className="rps-online">
        <OnlineBoard
          {...{ game, name, link, leave, hotkeys, renderEnd, note }}
          {...{ compact, components, icons, messages }}
          room={live}
        />
      </div>
      {history && live.state.joined && live.status !== 'failed' && (
        <History {...{ game, readOnly, components, icons, messages }} />
      )}
    </div>
  );
});
