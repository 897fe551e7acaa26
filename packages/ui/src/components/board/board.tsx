'use client';

import { whoseTurn, type ClassicMove, type LiveGame } from '@roshambo/core';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../../internal/button.js';
import type { IconProps } from '../../internal/hand/hand.js';
import { useHotkeys, type HotkeyOptions } from '../../internal/hotkeys/use-hotkeys.js';
import { playerNames, wording } from '../../messages/wording.js';
import { MoveButtons, type MoveButtonsProps } from '../move-buttons/move-buttons.js';
import { rootClass, withRef, type RootProps, type RootRef } from '../../internal/root-element.js';
import { viewerOf, type SeatProps } from '../../internal/seats.js';
import { RoundResult } from '../round-result/round-result.js';
import { Scoreboard } from '../scoreboard/scoreboard.js';
import { focusControls, holdsFocus, useFocusRelay } from './use-focus-relay.js';
import { usePause } from './use-pause.js';

/** The props of `Board`. */
export interface BoardProps<M extends string = ClassicMove>
  extends RootProps, IconProps, SeatProps {
  /** What `useRockPaperScissors` returns. */
  game: LiveGame<M>;
  /** Lets a letter or a digit pick each move. Off by default. */
  hotkeys?: boolean | HotkeyOptions<NoInfer<M>>;
  /** Takes the place of the rematch button when the match is over. It is given the hook's result. */
  renderEnd?: (game: LiveGame<NoInfer<M>>) => ReactNode;
  /** A line of your own, under the result. */
  note?: ReactNode;
}

const DOUBLE_TAP_MS = 450;
const READ_RESULT_MS = 800;

/** The playing surface of `Game`: score, result and buttons, with the hand-over and the rematch. */
export const Board = withRef(function Board<M extends string = ClassicMove>(
  {
    game,
    seat = game.seat,
    hotkeys,
    renderEnd,
    note,
    icons,
    messages,
    className,
    ...rest
  }: BoardProps<M>,
  ref: RootRef,
) {
  const { players, rules, score, picked, winner } = game;
  const round = game.rounds.at(-1);
  const words = wording(messages);
  const viewer = viewerOf(players, seat);
  const next = whoseTurn(game, viewer);
  const turn = game.turn === null ? null : next;
  const name = playerNames(words, players)[next ?? 'player1'];
  const prompt = viewer ? words.pick : words.pickBy(name);

  const isHalfPicked = !viewer && (picked.player1 || picked.player2);
  const [handedOver, setHandedOver] = useState(false);
  if (handedOver && !isHalfPicked) setHandedOver(false);

  const phase = winner ? 'over' : (game.phase ?? (turn ? 'picking' : 'waiting'));
  const isWaiting = phase === 'waiting' || (phase === 'picking' && !next);
  const isHandOver = phase === 'picking' && isHalfPicked && !handedOver;
  const state = isWaiting ? 'waiting' : isHandOver ? 'handover' : phase;
  const showsMoves = !winner && !isHandOver;

  // On a shared screen each step gets new buttons, so that no hover or focus tells of a pick.
  const step = viewer ? `${showsMoves}` : state + next;
  const [paused, prolongPause] = usePause(step, winner ? READ_RESULT_MS : DOUBLE_TAP_MS);

  const [lastPick, setLastPick] = useState<M | null>(null);
  const isPickIn = isWaiting || phase === 'revealing';
  if (lastPick && !isPickIn) setLastPick(null);

  function pick(move: M): void {
    if (!turn) return;
    if (viewer) setLastPick(move);
    game.play(move, turn);
  }

  const footer = useRef<HTMLDivElement>(null);
  const relayFocus = useFocusRelay();
  const keys = useHotkeys(footer, hotkeys, rules.moves, words.locale, (move) => {
    // A doubled key can only do harm by running from one person's pick into the other's.
    if (!showsMoves || (paused && !viewer && !isHalfPicked)) return;
    const controls = footer.current as HTMLElement;
    // With the focus here, Enter reaches the hand-over or the rematch next.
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
    >
      <Scoreboard
        players={players}
        score={score}
        winsNeeded={game.winsNeeded}
        seat={seat}
        messages={messages}
      />
      <RoundResult
        players={players}
        round={round}
        rules={rules}
        score={score}
        winner={winner}
        picked={isWaiting && next ? { ...picked, [next]: true } : picked}
        handedOver={handedOver}
        silent={game.resumed}
        countdown={phase === 'revealing' ? game.revealDelay : undefined}
        note={game.error ? <span role="alert">{words.failed}</span> : note}
        seat={seat}
        icons={icons}
        messages={messages}
      />
      <div ref={footer}>
        {!viewer && (
          <div className="rps-turn" aria-hidden>
            {state === 'picking' && !isHalfPicked && round && prompt}
          </div>
        )}
        {/* Someone who is still tapping has not read the result, so the rematch waits for them. */}
        <div
          key={step}
          ref={relayFocus}
          className="rps-controls"
          onClick={winner ? prolongPause : undefined}
        >
          {winner && renderEnd ? (
            <div className="rps-end" tabIndex={-1} data-paused={paused || undefined}>
              {renderEnd(game)}
            </div>
          ) : (
            !showsMoves && (
              <Button
                className="rps-action"
                aria-disabled={paused || undefined}
                onClick={() => (winner ? game.rematch() : setHandedOver(true))}
              >
                {winner ? words.rematch : words.ready(name)}
              </Button>
            )
          )}
          {/* Out of play they stay, unseen, to hold the height. */}
          <MoveButtons
            rules={rules}
            onPick={pick}
            picked={lastPick}
            disabled={!showsMoves}
            keys={viewer ? (keys as MoveButtonsProps<M>['keys']) : undefined}
            icons={icons}
            messages={messages}
            tabIndex={showsMoves ? -1 : undefined}
            aria-label={prompt}
            aria-hidden={!showsMoves || undefined}
            aria-disabled={paused || !turn || undefined}
          />
        </div>
      </div>
    </div>
  );
});
