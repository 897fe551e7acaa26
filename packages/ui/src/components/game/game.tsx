'use client';

import { useRockPaperScissors } from '@roshambo/core';
import type { ClassicMove, GameOptions, LiveGame, MatchState, Round } from '@roshambo/core';
import { useEffect, useRef } from 'react';
import { Board, type BoardProps } from '../board/board.js';
import { History } from '../history/history.js';
import { rootClass, withRef, type RootRef } from '../../internal/root-element.js';

/** The props of `Game`: the hook's options, and those below. */
export interface GameProps<M extends string = ClassicMove>
  extends GameOptions<M>, Omit<BoardProps<M>, 'game'> {
  /** Called once for each round played here. */
  onRound?: (round: Round<M>) => void;
  /** Called once when a round played here ends the match, with the final state. */
  onMatchEnd?: (state: MatchState<M>) => void;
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
    onRound,
    onMatchEnd,
    hotkeys,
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
  });

  // Both callbacks follow from a pick, not from a render, so nothing can fire them twice.
  const justPlayed = useRef(false);
  const play: LiveGame<M>['play'] = (move, seat) => {
    const round = game.play(move, seat);
    if (round) {
      justPlayed.current = true;
      onRound?.(round);
    }
    return round;
  };
  useEffect(() => {
    const ended = justPlayed.current && game.winner;
    justPlayed.current = false;
    if (ended) onMatchEnd?.(game);
  });

  return (
    <div {...rest} ref={ref} className={rootClass('rps-game', className)}>
      <Board game={{ ...game, play }} hotkeys={hotkeys} icons={icons} messages={messages} />
      <History players={game.players} rounds={game.rounds} icons={icons} messages={messages} />
    </div>
  );
});
