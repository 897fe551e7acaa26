'use client';

import { useRockPaperScissors, type ClassicMove, type GameOptions } from '@roshambo/core';
import { Board, type BoardProps } from '../board/board.js';
import { History } from '../history/history.js';
import { rootClass, withRef, type RootRef } from '../../internal/root-element.js';

/** The props of `Game`: the hook's options, and those below. */
export interface GameProps<M extends string = ClassicMove>
  extends GameOptions<M>, Omit<BoardProps<M>, 'game' | 'presence' | 'hideMoves' | 'startPaused'> {
  /** Whether to show the history. Defaults to true, or to false with `compact`. */
  history?: boolean;
}

/** A whole game: a `Board` and its `History`. */
export const Game = withRef(function Game<M extends string = ClassicMove>(
  {
    player1,
    player2,
    rules,
    bestOf,
    seed,
    storageKey,
    storage,
    source,
    seat,
    revealDelay,
    onRound,
    onMatchEnd,
    compact,
    history = !compact,
    readOnly,
    hotkeys,
    renderEnd,
    note,
    components,
    icons,
    messages,
    className,
    ...rest
  }: GameProps<M>,
  ref: RootRef,
) {
  const game = useRockPaperScissors<M>({
    player1,
    player2,
    rules,
    bestOf,
    seed,
    storageKey,
    storage,
    source,
    seat,
    revealDelay,
    onRound,
    onMatchEnd,
  });
  const shared = { game, readOnly, components, icons, messages };

  return (
    <div
      {...rest}
      ref={ref}
      className={rootClass('rps-game', className)}
      data-compact={compact || undefined}
    >
      <Board {...shared} {...{ compact, hotkeys, renderEnd, note }} />
      {history && <History {...shared} seat={readOnly ? null : seat} />}
    </div>
  );
});
