import { learningStrategy, useRockPaperScissors, type GameOptions } from '@roshambo/core';
import { Board, History, RoundForecast } from '@roshambo/ui';
import type { ReactNode } from 'react';
import './table.css';

/** The game itself: the hook and the components, laid out. */
export function Table({ options }: { options: GameOptions<string> }): ReactNode {
  const game = useRockPaperScissors(options);
  return (
    <div className="table">
      <Board className="card board" game={game} hotkeys={{ scope: 'page' }} />
      <div className="side">
        {options.player2?.strategy === learningStrategy && (
          <RoundForecast
            className="card"
            forecast={game.rounds.at(-1)?.forecast}
            rules={game.rules}
          />
        )}
        <History className="card history" players={game.players} rounds={game.rounds} />
      </div>
    </div>
  );
}
