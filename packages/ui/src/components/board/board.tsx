'use client';

import { whoseTurn, type ClassicMove, type LiveGame, type Seat } from '@roshambo/core';
import { viewerOf } from '@roshambo/core/internal';
import { useRef, useState, type ReactNode } from 'react';
import { Button, type ComponentsProps } from '../../internal/button.js';
import type { IconProps } from '../../internal/hand/hand.js';
import { useHotkeys, type HotkeyOptions } from '../../internal/hotkeys/use-hotkeys.js';
import { playerNames, watched, wording } from '../../messages/wording.js';
import { MoveButtons, type MoveButtonsProps } from '../move-buttons/move-buttons.js';
import { rootClass, withRef, type RootProps, type RootRef } from '../../internal/root-element.js';
import { type SeatProps, type WatcherProps } from '../../internal/seats.js';
import { RoundResult } from '../round-result/round-result.js';
import { Scoreboard } from '../scoreboard/scoreboard.js';
import { Summary } from './summary.js';
import { focusControls, focusableGroup, holdsFocus, useFocusRelay } from './use-focus-relay.js';
import { usePause } from './use-pause.js';

/** The props of `Board`. */
export interface BoardProps<M extends string = ClassicMove>
  extends RootProps, IconProps, SeatProps, WatcherProps, ComponentsProps {
  /** What `useRockPaperScissors` or `useGameSource` returns. */
  game: LiveGame<M>;
  /** Lets a letter or a digit pick each move. Off by default. */
  hotkeys?: boolean | HotkeyOptions<NoInfer<M>>;
  /** Takes the place of the rematch button when the match is over or the game closed. It is given `game`. */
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
    seat = game.seat,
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
  const { players, rules, score, picked, winner, closed } = game;
  // If the game closed before anyone had won, the board says why, in place of the last round.
  const isCutShort = closed && !(winner && score[winner] === game.winsNeeded);
  const round = isCutShort ? null : game.rounds.at(-1);
  const words = wording(messages);
  const viewer = viewerOf(players, seat);
  // `seat` may not be the one that the hook was given, so whose turn it is must be asked again.
  const nextSeat = whoseTurn(game, viewer);
  const phase = game.phase === 'picking' && !nextSeat ? 'waiting' : game.phase;
  const turn = game.turn && nextSeat;
  const nextName = playerNames(words, players)[nextSeat ?? 'player1'];
  const prompt = viewer ? words.pick : words.pickBy(nextName);

  const named = {
    players: readOnly ? watched(words, players) : players,
    seat: readOnly ? null : seat,
  };
  const isSummary = compact && hideMoves && phase === 'over' && game.resumed;

  const isSharedScreen = !viewer && !readOnly;
  const hasOnePicked = isSharedScreen && (picked.player1 || picked.player2);
  const [handedOver, setHandedOver] = useState(false);
  if (handedOver && !hasOnePicked) setHandedOver(false);

  const isHandingOver = phase === 'picking' && hasOnePicked && !handedOver;
  const state = isHandingOver ? 'handover' : phase;
  const hasActions = phase === 'over' || isHandingOver;
  const isPaused = usePause(isSharedScreen ? nextSeat : null, startPaused);

  // The hook is waiting, though the source does not have this seat's pick.
  const isSending = phase === 'waiting' && !!nextSeat;

  // A hook that was not given this seat has no `ownPick`, so the board remembers the button too.
  const [lastPick, setLastPick] = useState<{ move: M; by: Seat } | null>(null);
  const isAwaitingResult = phase === 'waiting' || phase === 'revealing';
  if (lastPick && (!isAwaitingResult || lastPick.by !== viewer)) setLastPick(null);

  const ownPick = !game.seat || game.seat === viewer ? game.ownPick : null;

  function pick(move: M): void {
    if (!turn) return;
    if (viewer) setLastPick({ move, by: viewer });
    game.play(move, turn);
  }

  // A new key makes new buttons. On a shared screen each turn gets its own, or the hover or focus
  // left on a button would show the second player what the first had picked.
  const controlsKey = isSharedScreen ? state + nextSeat : `${hasActions}`;
  const relayFocus = useFocusRelay();
  const footer = useRef<HTMLDivElement>(null);
  const keys = useHotkeys(footer, hotkeys, rules.moves, words.locale, (move, controls) => {
    if (hasActions || isPaused) return;
    // Take the focus as a click would, so that it passes on to the hand-over or the rematch.
    if (!holdsFocus(controls)) focusControls(controls);
    // A game that cannot take the focus is hidden, or behind a modal dialog.
    if (holdsFocus(controls)) pick(move);
  });

  return (
    <div
      tabIndex={hotkeys ? -1 : undefined}
      {...rest}
      ref={ref}
      className={rootClass('rps-board', className)}
      data-state={state}
      data-compact={compact || undefined}
    >
      <Scoreboard {...named} score={score} winsNeeded={game.winsNeeded} messages={messages} />
      <div className={isSummary ? 'rps-summary' : 'rps-stage'}>
        {presence && <div className="rps-under-names">{presence}</div>}
        {game.unsaved && (
          <div className="rps-unsaved" role="alert">
            {words.unsaved}
          </div>
        )}
        {isSummary ? (
          <>
            <Summary {...named} words={words} winner={winner} closed={isCutShort ? closed : null} />
            <div className="rps-detail">{note}</div>
          </>
        ) : (
          <RoundResult
            players={players}
            round={round}
            rules={rules}
            score={score}
            winner={winner}
            closed={closed}
            picked={isSending ? { ...picked, [nextSeat]: true } : picked}
            sending={isSending}
            handedOver={handedOver}
            silent={game.resumed}
            countdown={phase === 'revealing' ? game.revealDelay : undefined}
            note={game.error ? <span role="alert">{words.failed}</span> : note}
            seat={named.seat}
            readOnly={readOnly}
            icons={icons}
            messages={messages}
          />
        )}
        {/* These never appear where a move was, so that an extra tap hits nothing. */}
        {hasActions && (
          <div key={controlsKey} ref={relayFocus} className="rps-actions">
            {phase === 'over' ? (
              <div className="rps-end" {...focusableGroup}>
                {renderEnd
                  ? renderEnd(game)
                  : !closed &&
                    !isSummary &&
                    !readOnly && (
                      <Button as={components?.Button} onClick={() => game.rematch()}>
                        {words.rematch}
                      </Button>
                    )}
              </div>
            ) : (
              <Button
                as={components?.Button}
                aria-disabled={isPaused || undefined}
                onClick={() => setHandedOver(true)}
              >
                {words.ready(nextName)}
              </Button>
            )}
          </div>
        )}
      </div>
      {!readOnly && !hideMoves && (
        <div ref={footer}>
          {isSharedScreen && (
            <div className="rps-turn" aria-hidden>
              {state === 'picking' && !hasOnePicked && round && prompt}
            </div>
          )}
          <div key={controlsKey} ref={hasActions ? undefined : relayFocus} className="rps-controls">
            <MoveButtons
              rules={rules}
              onPick={pick}
              picked={ownPick ?? lastPick?.move}
              disabled={hasActions}
              keys={viewer ? (keys as MoveButtonsProps<M>['keys']) : undefined}
              components={components}
              icons={icons}
              messages={messages}
              aria-label={prompt}
              aria-disabled={isPaused || !turn || undefined}
              {...focusableGroup}
            />
          </div>
        </div>
      )}
    </div>
  );
});
