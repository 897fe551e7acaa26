'use client';

import { whoseTurn, type ClassicMove, type LiveGame } from '@roshambo/core';
import { viewerOf } from '@roshambo/core/internal';
import { useState, type ReactNode } from 'react';
import { Button } from '../../internal/button.js';
import { roundButtons } from '../../internal/round-buttons.js';
import type { ComponentsProps } from '../../internal/components.js';
import { focusableGroup, useFocusRelay } from '../../internal/focus.js';
import type { IconProps } from '../../internal/hand/hand.js';
import type { HotkeyOptions } from '../../internal/hotkeys/use-hotkeys.js';
import { rootClass, withRef, type RootProps, type RootRef } from '../../internal/root-element.js';
import type { WatcherProps } from '../../internal/seats.js';
import { usePause } from '../../internal/use-pause.js';
import { playerNames } from '../../messages/names.js';
import { wordsOf } from '../../messages/words.js';
import { MoveButtons } from '../move-buttons/move-buttons.js';
import { RematchButton } from '../rematch-button/rematch-button.js';
import { RoundResult } from '../round-result/round-result.js';
import { Scoreboard } from '../scoreboard/scoreboard.js';
import { Summary } from './summary.js';

/** The props of `Board`. */
export interface BoardProps<M extends string = ClassicMove>
  extends RootProps, IconProps, WatcherProps, ComponentsProps {
  /** What `useRockPaperScissors` or `useGameSource` returns. */
  game: LiveGame<M>;
  /** Lets a letter or a digit pick each move. Off by default. */
  hotkeys?: boolean | HotkeyOptions<NoInfer<M>>;
  /** Takes the place of the rematch button when the match is over or the game closed, and with `compact` of the moves too. It is given `game`. */
  renderEnd?: (game: LiveGame<NoInfer<M>>) => ReactNode;
  /** A line of your own, under the result. */
  note?: ReactNode;
  /** A short line under the names, such as who is connected. It takes no room from the result. */
  presence?: ReactNode;
  /** Leaves out the move buttons, as for a game that can never be played again. */
  hideMoves?: boolean;
  /** Lays the board out for a small card. With `hideMoves`, a game that opens finished is its score and one line. */
  compact?: boolean;
  /** Ignores picks for its first moment, so that a double tap on the button that opened it plays no move. */
  startPaused?: boolean;
}

/** The playing surface of `Game`: score, result and buttons, with the hand-over and the rematch. */
export const Board = withRef(function Board<M extends string = ClassicMove>(
  {
    game,
    readOnly,
    hotkeys,
    renderEnd,
    note,
    presence,
    hideMoves,
    compact,
    startPaused,
    components,
    icons,
    messages,
    className,
    ...rest
  }: BoardProps<M>,
  ref: RootRef,
) {
  const { players, phase, picked } = game;
  const words = wordsOf(messages);
  const parts = { game, components, messages };
  const shown = { readOnly, seat: readOnly ? null : game.seat };

  const isShared = !readOnly && !viewerOf(players, game.seat);
  /** On a shared screen, the friend who picks next. */
  const friend = isShared ? whoseTurn(game) : null;
  const name = friend ? playerNames(words, players)[friend] : '';
  const hasOnePicked = isShared && (picked.player1 || picked.player2);
  const [handedOver, setHandedOver] = useState(false);
  if (handedOver && !hasOnePicked) setHandedOver(false);
  const isHandingOver = phase === 'picking' && hasOnePicked && !handedOver;

  const isOver = phase === 'over';
  const isSummary = compact && hideMoves && isOver && game.resumed;
  const hasRematch = !game.closed && game.canRematch && !readOnly && !isSummary;
  const end = isOver && (renderEnd ? renderEnd(game) : hasRematch && <RematchButton {...parts} />);
  const isEndInRow = !!(compact && renderEnd && end);
  const isPaused = usePause(friend ?? isEndInRow, startPaused);

  const relayFocus = useFocusRelay();
  const actions = (isOver || isHandingOver) && (
    <div key={phase} ref={relayFocus} className="rps-actions" {...roundButtons}>
      {isOver ? (
        <div
          className="rps-end"
          data-paused={(isEndInRow && isPaused) || undefined}
          {...focusableGroup}
        >
          {end}
        </div>
      ) : (
        <Button
          as={components?.Button}
          data-action="ready"
          aria-disabled={isPaused || undefined}
          onClick={() => setHandedOver(true)}
        >
          {words.ready(name)}
        </Button>
      )}
    </div>
  );

  return (
    <div
      tabIndex={hotkeys ? -1 : undefined}
      {...rest}
      ref={ref}
      className={rootClass('rps-board', className)}
      data-state={isHandingOver ? 'handover' : phase}
      data-compact={compact || undefined}
    >
      <Scoreboard {...parts} {...shown} />
      <div className={isSummary ? 'rps-summary' : 'rps-stage'}>
        {presence && <div className="rps-under-names">{presence}</div>}
        {game.unsaved && (
          <div className="rps-unsaved" role="alert">
            {words.unsaved}
          </div>
        )}
        {isSummary ? (
          <>
            <Summary {...{ game, words, readOnly }} />
            <div className="rps-detail">{note}</div>
          </>
        ) : (
          <RoundResult {...parts} {...shown} {...{ handedOver, note, icons }} />
        )}
        {/* Here they are never where a move was, so that an extra tap hits nothing. */}
        {!isEndInRow && actions}
      </div>
      {isEndInRow && actions}
      {!isEndInRow && !readOnly && !hideMoves && (
        // A new key, since some design systems drop the focus as they disable a button.
        <div key={`${!actions}`} ref={actions ? undefined : relayFocus} className="rps-controls">
          {isShared && (
            <div className="rps-turn" aria-hidden>
              {phase === 'picking' && !hasOnePicked && game.rounds.length > 0 && words.pickBy(name)}
            </div>
          )}
          <MoveButtons
            {...parts}
            {...{ hotkeys, icons }}
            disabled={!!actions}
            aria-disabled={isPaused}
          />
        </div>
      )}
    </div>
  );
});
