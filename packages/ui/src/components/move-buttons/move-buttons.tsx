'use client';

import { classic, whoseTurn, type ClassicMove, type LiveGame, type Rules } from '@roshambo/core';
import { viewerOf } from '@roshambo/core/internal';
import { useMemo, useRef } from 'react';
import { roundButtons } from '../../internal/round-buttons.js';
import type { ComponentsProps } from '../../internal/components.js';
import { focusableGroup, holdsFocus } from '../../internal/focus.js';
import type { IconProps } from '../../internal/hand/hand.js';
import { useHotkeys, type HotkeyOptions } from '../../internal/hotkeys/use-hotkeys.js';
import { lookUp } from '../../internal/look-up.js';
import type { OwnOrGame } from '../../internal/part.js';
import { mergeRefs, rootClass, withRef } from '../../internal/root-element.js';
import type { RootProps, RootRef } from '../../internal/root-element.js';
import { usePause } from '../../internal/use-pause.js';
import { playerNames } from '../../messages/names.js';
import { moveLabel, wordsOf } from '../../messages/words.js';
import { coverTracks } from './cover-tracks.js';
import { MoveButton } from './move-button.js';

/** The props of `MoveButtons`. */
export interface MoveButtonsProps<M extends string = ClassicMove>
  extends RootProps, IconProps, ComponentsProps {
  /** What the hook returns. The buttons then play for whoever's turn it is, and rest in between. */
  game?: LiveGame<M>;
  /** Lets a letter or a digit pick each move. Off by default. */
  hotkeys?: boolean | HotkeyOptions<NoInfer<M>>;
  /** The moves on offer. Defaults to `classic`. */
  rules?: Rules<M>;
  /** Called with the move that was picked. Needed without `game`. */
  onPick: (move: NoInfer<M>) => void;
  /** Turns every button off. `aria-disabled` does so too, and lets a button keep the focus. */
  disabled?: boolean;
  /** The move to mark as picked. */
  picked?: NoInfer<M> | null;
  /** The key to show on each button, if you listen for keys yourself. */
  keys?: Readonly<Partial<Record<NoInfer<M>, string>>>;
}

/** A button for each move. */
export const MoveButtons = withRef(function MoveButtons<M extends string = ClassicMove>(
  {
    game,
    rules = game?.rules,
    onPick,
    picked = game?.ownPick,
    disabled,
    hotkeys,
    keys,
    components,
    icons,
    messages,
    className,
    ...rest
  }: OwnOrGame<MoveButtonsProps<M>>,
  ref: RootRef,
) {
  const words = wordsOf(messages);
  const moves = (rules ?? classic).moves as readonly M[];
  const root = useRef<HTMLDivElement>(null);
  const refs = useMemo(() => mergeRefs(root, ref), [ref]);

  const isShared = !!game && !viewerOf(game.players, game.seat);
  /** On a shared screen, the friend who picks next. */
  const friend = isShared ? whoseTurn(game) : null;
  const isPaused = usePause(friend);
  const isResting = isPaused || (!!game && !game.turn) || `${rest['aria-disabled']}` === 'true';

  function pick(move: M): void {
    if (isShared && root.current) coverTracks(root.current, game.picked);
    if (onPick) onPick(move);
    else if (game?.turn) game.play(move, game.turn);
  }

  const assigned = useHotkeys(root, hotkeys, moves, words.locale, (move, group) => {
    if (disabled || isResting) return;
    // Take the focus as a click would, so that it passes on to the hand-over or the rematch.
    if (!holdsFocus(group)) group.focus({ preventScroll: true });
    // A game that cannot take the focus is hidden, or behind a modal dialog.
    if (holdsFocus(group)) pick(move);
  });
  const shownKeys = keys ?? (isShared ? undefined : assigned);

  return (
    <div
      role="group"
      aria-label={
        isShared ? words.pickBy(playerNames(words, game.players)[friend ?? 'player1']) : words.pick
      }
      {...roundButtons}
      {...focusableGroup}
      {...rest}
      ref={refs}
      className={rootClass('rps-moves', className)}
      aria-disabled={isResting || undefined}
    >
      {moves.map((move) => (
        <MoveButton
          // Each friend gets new buttons, since a touch screen keeps the hover on the last one pressed.
          key={`${friend} ${move}`}
          {...{ move, disabled, icons, components }}
          label={moveLabel(words, move)}
          hotkey={lookUp<string>(shownKeys, move)?.toLocaleUpperCase(words.locale ?? 'en')}
          isPicked={move === picked}
          aria-disabled={isResting || undefined}
          onClick={() => pick(move)}
        />
      ))}
    </div>
  );
});
