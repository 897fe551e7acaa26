'use client';

import { fieldOf } from '@roshambo/core/internal';
import { otherSeat } from '@roshambo/core';
import { Board, type BoardProps, type Messages } from '@roshambo/ui';
import { mergeRefs, roundButtons, usePause } from '@roshambo/ui/internal';
import { forwardRef, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { Leave } from './leave.js';
import { Lobby, type LobbyOptions } from './lobby.js';
import type { OnlineMessages } from './online-messages.js';
import { Presence } from './presence.js';
import { costOfLeaving, describeRoom, onlineWordsOf } from './describe-room.js';
import { TimeLeft } from './time-left.js';
import type { LiveRoom } from './use-room.js';
import { viewOf } from './view.js';

/** The props of `OnlineBoard`: those of `Board`, and those below. */
export interface OnlineBoardProps
  extends
    Omit<BoardProps<string>, 'readOnly' | 'presence' | 'hideMoves' | 'startPaused'>,
    LobbyOptions {
  /** What `useRoom` returns. `game` is what `useGameSource` makes of its `source`. */
  room: LiveRoom;
  /** What the bar says, across from Leave. */
  heading?: ReactNode;
  /** Whether to offer Leave. Defaults to true. */
  leave?: boolean;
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
    leave = true,
    link,
    share,
    fallback,
    onWatch,
    name,
    onNameChange,
    hotkeys,
    renderEnd,
    note,
    compact,
    components,
    icons,
    messages,
    className = '',
    ...rest
  },
  ref,
) {
  const view = viewOf(room, game);
  const { source, seat, screen, state, isPlayer, isWatching } = view;
  const words = onlineWordsOf(messages);
  // With no link, none can have been mistyped, or opened in the wrong browser.
  if (link === null) Object.assign(words, { noRoom: words.roomFailed, roomFullHint: '' });
  const { absent, picked, notices } = describeRoom(words, view);
  const hasBoard = screen === 'board';

  // Whatever comes where a button of the lobby was, comes under the second tap of a double tap.
  const isPaused = usePause(screen);
  const [wasPressed, setPressed] = useState(false);

  // Join, Watch and Leave go once they have worked, and would take the focus with them.
  const bar = useRef<HTMLDivElement>(null);
  const keepFocus = (): void => bar.current?.focus({ preventScroll: true });

  // The room needs the element too, to know whether it is in view.
  const { ref: roomRef } = room;
  const root = useMemo(() => mergeRefs(ref, roomRef), [ref, roomRef]);

  // Only the host can put these right, and the player is not shown their cause.
  const isWrongAddress = fieldOf(state.error?.cause, 'status') === 404;
  const fault = (isWrongAddress || state.error?.code === 'bad-request') && `${state.error}`;
  useEffect(() => {
    if (fault) console.error(fault);
  }, [fault]);

  const warnings = [
    !view.isSeatKept && (isPlayer || view.invitation) && words.seatNotKept,
    isPlayer && view.error && !state.error && words.nameTooLong,
  ].filter(Boolean);

  // A note hides the board's own "has picked", so it is repeated here. The board still announces it.
  const lines = (notices.length > 0 || note) && (
    <>
      {picked && (
        <span className="rps-line" aria-hidden>
          {picked}
        </span>
      )}
      <span role="status">
        {notices.map((line) => (
          <span key={line} className="rps-line">
            {line}
          </span>
        ))}
      </span>
      {note && <span>{note}</span>}
    </>
  );

  const leaveButton = leave && isPlayer && (
    <Leave
      cost={costOfLeaving(words, view)}
      isConnected={state.connected}
      leave={() => source.leave().then(keepFocus)}
      {...{ words, components }}
    />
  );
  // A compact card keeps its bar for those who are playing a match.
  const hasBar = !compact || (hasBoard && isPlayer);

  return (
    <>
      <div ref={bar} className="rps rps-room-bar" tabIndex={-1} {...roundButtons}>
        <span>{heading}</span>
        {hasBar && state.clock && (
          <TimeLeft
            endsAt={state.clock.endsAt}
            isOwnTurn={isPlayer && hasBoard && view.phase === 'picking'}
            words={words}
          />
        )}
        {hasBar && leaveButton}
      </div>
      {warnings.length > 0 && (
        <div className="rps rps-warning" role="alert">
          {warnings.join(' ')}
        </div>
      )}
      {hasBoard ? (
        <Board
          {...rest}
          ref={root}
          {...{ className, game, hotkeys, compact, components, icons }}
          startPaused={wasPressed}
          readOnly={isWatching}
          data-away={!!absent[otherSeat(seat)] || undefined}
          // A notice takes the place of the line under "Waiting for".
          messages={notices.length > 0 ? { ...messages, staysHidden: '' } : messages}
          renderEnd={renderEnd}
          note={lines}
          presence={!state.isOver && <Presence absent={absent} seat={seat} />}
          hideMoves={state.isOver && game.resumed}
        />
      ) : (
        <div
          {...rest}
          ref={root}
          className={`rps rps-board ${className}`}
          data-compact={compact || undefined}
        >
          <div
            key={screen}
            className="rps-lobby"
            data-paused={isPaused || undefined}
            {...roundButtons}
            onClick={() => setPressed(true)}
          >
            <Lobby
              {...{ link, share, onWatch, name, onNameChange, compact, components, icons }}
              {...{ view, words }}
              fallback={screen === 'unplayed' && renderEnd ? renderEnd(game) : fallback}
              onEnter={keepFocus}
            />
            {!hasBar && leaveButton}
          </div>
        </div>
      )}
    </>
  );
});
