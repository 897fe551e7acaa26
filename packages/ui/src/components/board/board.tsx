'use client';

import type { ClassicMove, LiveGame } from '@roshambo/core';
import { useRef, useState } from 'react';
import { Button } from '../../internal/button.js';
import type { IconProps } from '../../internal/hand/hand.js';
import { useHotkeys, type HotkeyOptions } from '../../internal/hotkeys/use-hotkeys.js';
import { playerNames, wording } from '../../messages/wording.js';
import { MoveButtons, type MoveButtonsProps } from '../move-buttons/move-buttons.js';
import { rootClass, withRef, type RootProps, type RootRef } from '../../internal/root-element.js';
import { RoundResult } from '../round-result/round-result.js';
import { Scoreboard } from '../scoreboard/scoreboard.js';
import { focusControls, holdsFocus, useFocusRelay } from './use-focus-relay.js';
import { usePause } from './use-pause.js';

/** The props of `Board`. */
export interface BoardProps<M extends string = ClassicMove> extends RootProps, IconProps {
  /** What `useRockPaperScissors` returns. */
  game: LiveGame<M>;
  /** Lets a letter or a digit pick each move. Off by default. */
  hotkeys?: boolean | HotkeyOptions<NoInfer<M>>;
}

const DOUBLE_TAP_MS = 450;
const READ_RESULT_MS = 800;

/** The playing surface of `Game`: score, result and buttons, with the hand-over and the rematch. */
export const Board = withRef(function Board<M extends string = ClassicMove>(
  { game, hotkeys, icons, messages, className, ...rest }: BoardProps<M>,
  ref: RootRef,
) {
  const { players, rules, score, picked, winner } = game;
  const round = game.rounds.at(-1);
  const words = wording(messages);
  const twoPeople = !players.player2.isComputer;
  const turn = picked.player1 ? 'player2' : 'player1';
  const name = playerNames(words, players)[turn];
  const prompt = twoPeople ? words.pickBy(name) : words.pick;

  const waiting = picked.player1 || picked.player2;
  const [handedOver, setHandedOver] = useState(false);
  if (handedOver && !waiting) setHandedOver(false);

  const phase = winner ? 'over' : waiting && !handedOver ? 'handover' : 'picking';
  const picking = phase === 'picking';
  const step = phase + turn;
  const paused = usePause(step, winner ? READ_RESULT_MS : DOUBLE_TAP_MS);

  const footer = useRef<HTMLDivElement>(null);
  const relayFocus = useFocusRelay();
  const keys = useHotkeys(footer, hotkeys, rules.moves, (move) => {
    // A doubled key can only do harm by running from one person's pick into the other's.
    if (!picking || (paused && twoPeople && !waiting)) return;
    // With the focus here, Enter reaches the hand-over or the rematch next.
    if (footer.current && !holdsFocus(footer.current)) focusControls(footer.current);
    game.play(move, turn);
  });

  return (
    <div
      tabIndex={hotkeys ? -1 : undefined}
      {...rest}
      ref={ref}
      className={rootClass('rps-board', className)}
      data-state={phase}
    >
      <Scoreboard
        players={players}
        score={score}
        winsNeeded={game.winsNeeded}
        messages={messages}
      />
      <RoundResult
        players={players}
        round={round}
        rules={rules}
        score={score}
        winner={winner}
        picked={picked}
        handedOver={handedOver}
        silent={game.resumed}
        icons={icons}
        messages={messages}
      />
      <div ref={footer}>
        {twoPeople && (
          <div className="rps-turn" aria-hidden>
            {picking && !waiting && round && prompt}
          </div>
        )}
        {/* Each step gets new buttons, so that no hover, press or focus tells of the last pick. */}
        <div key={step} ref={relayFocus} className="rps-controls">
          {!picking && (
            <Button
              className="rps-action"
              aria-disabled={paused || undefined}
              onClick={() => (winner ? game.rematch() : setHandedOver(true))}
            >
              {winner ? words.rematch : words.ready(name)}
            </Button>
          )}
          {/* Out of play they stay, unseen, to hold the height. */}
          <MoveButtons
            rules={rules}
            onPick={(move) => game.play(move, turn)}
            disabled={!picking}
            keys={twoPeople ? undefined : (keys as MoveButtonsProps<M>['keys'])}
            icons={icons}
            messages={messages}
            tabIndex={picking ? -1 : undefined}
            aria-label={prompt}
            aria-hidden={!picking || undefined}
            aria-disabled={paused || undefined}
          />
        </div>
      </div>
    </div>
  );
});
