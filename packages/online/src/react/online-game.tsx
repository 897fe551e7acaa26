'use client';

import { useGameSource, type MatchOptions } from '@roshambo/core';
import { History, type GameProps, type Messages } from '@roshambo/ui';
import { forwardRef } from 'react';
import { OnlineBoard } from './online-board.js';
import type { OnlineMessages } from './online-messages.js';
import { useRoom, type UseRoomOptions } from './use-room.js';

/** The props of `OnlineGame`: the room, and those of `Game` that say how to show a game. */
export interface OnlineGameProps
  extends
    Omit<UseRoomOptions, 'key'>,
    Omit<
      GameProps<string>,
      keyof MatchOptions | 'source' | 'seat' | 'storage' | 'storageKey' | 'readOnly'
    > {
  /** The player's secret, since React keeps `key` for itself. Defaults to this browser's. */
  playerKey?: string;
  /** The address that the invitation gives. Defaults to the page's own. */
  link?: string;
  /** Replacements for any of the words. */
  messages?: Messages & Partial<OnlineMessages>;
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
    note,
    revealDelay,
    onRound,
    onMatchEnd,
    history = true,
    hotkeys,
    renderEnd,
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
    <div {...rest} ref={ref} className={`rps rps-game ${className}`}>
      <div className="rps-online">
        <OnlineBoard
          {...{ game, name, link, hotkeys, renderEnd, note, icons, messages }}
          room={live}
        />
      </div>
      {history && live.state.joined && live.status !== 'failed' && (
        <History
          players={game.players}
          rounds={game.rounds}
          winsNeeded={game.winsNeeded}
          stopped={!!game.closed}
          {...{ seat, readOnly, icons, messages }}
        />
      )}
    </div>
  );
});
