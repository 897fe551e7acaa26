import type { LiveGame } from '@roshambo/core';
import { useState } from 'react';
import { flushSync } from 'react-dom';

/**
 * The game, with a pick that is marked in one frame and played in the next. Marking needs no
 * layout, so a slow phone answers the tap sooner. Only a countdown has the frame to spare.
 */
export function useQuickAnswer(game: LiveGame<string>): LiveGame<string> {
  const [isMarking, setMarking] = useState(false);
  if (isMarking) return { ...game, phase: 'revealing', turn: null, revealDelay: 0 };
  if (!game.revealDelay || !game.players.player2.isComputer) return game;
  return {
    ...game,
    play(move, seat) {
      setMarking(true);
      requestAnimationFrame(() =>
        setTimeout(() =>
          // In one render, or the board would unlock in between.
          flushSync(() => {
            setMarking(false);
            game.play(move, seat);
          }),
        ),
      );
      return null;
    },
  };
}
