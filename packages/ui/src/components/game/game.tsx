'use client';

import { useRockPaperScissors, type ClassicMove, type GameOptions } from '@roshambo/core';
import { Board, type BoardProps } from '../board/board.js';
import { History } from '../history/history.js';
import { rootClass, withRef, type RootRef } from '../../internal/root-element.js';

/** The props of `Game`: the hook's options, and those below. */
export interface GameProps<M extends string = ClassicMove>
  extends GameOptions<M>, Omit<BoardProps<M>, 'game' | 'seat' | 'presence' | 'hideMoves'> {
  /** Whether to show the history. Defaults to true. */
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
    history = true,
    readOnly,
    hotkeys,
    renderEnd,
    note,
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
  const shared = { seat: readOnly ? null : seat, readOnly, icons, messages };

  return (
    <div {...rest} ref={ref} className={rootClass('rps-game', className)}>
      <Board game={game} hotkeys={hotkeys} renderEnd={renderEnd} note={note} {...shared} />
      {history && (
        <History
          players={game.players}
          rounds={game.rounds}
          winsNeeded={game.winsNeeded}
          stopped={!!game.closed}
          {...shared}
        />
      )}
    </div>
  );
});
