'use client';

import { otherSeat } from '@roshambo/core';
import { Board, type BoardProps, type Messages } from '@roshambo/ui';
import { forwardRef, useEffect, useRef, type ReactNode } from 'react';
import { showIn } from '../client/page.js';
import { Leave } from './leave.js';
import { Lobby, type LobbyOptions } from './lobby.js';
import type { OnlineMessages } from './online-messages.js';
import { Presence } from './presence.js';
import { costOfLeaving, sentencesOf, wordsOf } from './sentences.js';
import { TimeLeft } from './time-left.js';
import type { LiveRoom } from './use-room.js';

/** The props of `OnlineBoard`: those of `Board`, and those below. */
export interface OnlineBoardProps
  extends Omit<BoardProps<string>, 'seat' | 'readOnly' | 'presence' | 'hideMoves'>, LobbyOptions {
  /** What `useRoom` returns. `game` is what `useGameSource` makes of its `source`. */
  room: LiveRoom;
  /** What the bar says, across from Leave. */
  heading?: ReactNode;
  /** Replacements for any of the words. */
  messages?: Messages & Partial<OnlineMessages>;
}

/**
 * A room's screen, from the invitation to the end. It is a bar with Leave and, under it, a `Board`
 * or what stands in for one, which gets `ref` and the DOM props.
 */
export const OnlineBoard = forwardRef<HTMLDivElement, OnlineBoardProps>(function OnlineBoard(
  {
    room,
    game,
    heading,
    link,
    share,
    fallback,
    onWatch,
    name,
    onNameChange,
    hotkeys,
    renderEnd,
    note,
    icons,
    messages,
    className = '',
    ...rest
  },
  ref,
) {
  const { source, seat, status, state, error, invitation, isWatching, isSeatKept } = room;
  const words = wordsOf(messages);
  const isIn = status !== 'joining' && status !== 'failed';
  const hasBoard = isIn && (state.joined || !!state.closed || isWatching);
  const isSeated = isIn && !isWatching && !state.closed;
  const { absent, picked, news } = sentencesOf(words, room, game.phase);
  const { isOver } = state;

  // Join, Watch and Leave go once they have worked, and would take the focus with them.
  const bar = useRef<HTMLDivElement>(null);
  const keepFocus = (): void => bar.current?.focus({ preventScroll: true });

  // In a pop-out window, it is that window which the player can see or not.
  useEffect(() => showIn(source, bar.current?.ownerDocument ?? document), [source]);

  // Only the host can put these right, and the player is not shown their cause.
  const isWrongAddress = Object(state.error?.cause).status === 404;
  const fault = (isWrongAddress || state.error?.code === 'bad-request') && `${state.error}`;
  useEffect(() => {
    if (fault) console.error(fault);
  }, [fault]);

  const warnings = [
    !isSeatKept && ((isSeated && !isOver) || invitation) && words.seatNotKept,
    isSeated && error && !state.error && words.nameTooLong,
  ].filter(Boolean);

  // A note hides the board's own "has picked", so it is repeated here. The board still announces it.
  const lines = (news.length > 0 || note) && (
    <>
      {picked && (
        <span className="rps-line" aria-hidden>
          {picked}
        </span>
      )}
      <span role="status">
        {news.map((line) => (
          <span key={line} className="rps-line">
            {line}
          </span>
        ))}
      </span>
      {note && <span>{note}</span>}
    </>
  );

  return (
    <>
      <div ref={bar} className="rps rps-room-bar" tabIndex={-1}>
        <span>{heading}</span>
        {isIn && !isOver && state.clock && (
          <TimeLeft
            endsAt={state.clock.endsAt}
            isOwnTurn={isSeated && state.joined && game.phase === 'picking'}
            words={words}
          />
        )}
        {isSeated && (state.canRematch || !game.winner) && (
          <Leave
            cost={costOfLeaving(words, room)}
            isConnected={state.connected}
            leave={() => source.leave().then(keepFocus)}
            words={words}
          />
        )}
      </div>
      {warnings.length > 0 && (
        <div className="rps rps-warning" role="alert">
          {warnings.join(' ')}
        </div>
      )}
      {hasBoard ? (
        <Board
          {...rest}
          {...{ ref, className, game, hotkeys, icons }}
          readOnly={isWatching}
          data-away={!!absent[otherSeat(seat)] || undefined}
          // The news takes the place of the line under "Waiting for".
          messages={news.length > 0 ? { ...messages, staysHidden: '' } : messages}
          renderEnd={renderEnd ?? (state.canRematch ? undefined : () => null)}
          note={lines}
          presence={<Presence absent={absent} seat={seat} />}
          hideMoves={isOver && game.resumed}
        />
      ) : (
        <div {...rest} ref={ref} className={`rps rps-board ${className}`}>
          <div className="rps-lobby">
            <Lobby
              {...{ room, words, link, share, fallback, onWatch, name, onNameChange, icons }}
              onEnter={keepFocus}
            />
          </div>
        </div>
      )}
    </>
  );
});
