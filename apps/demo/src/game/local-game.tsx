import { useRockPaperScissors } from '@roshambo/core';
import { Board } from '@roshambo/ui';
import type { ReactNode } from 'react';
import { storageKeyOf } from '../saves/kept-games.js';
import { lengthOf, RULES, STRATEGIES, type Setup } from '../setup/setup.js';
import { useNames } from '../setup/use-names.js';
import { storage } from '../saves/storage.js';
import { usePreference } from '../shell/use-preference.js';
import { Review } from './review.js';
import { StorageNotice } from './storage-notice.js';
import { useAfterPaint } from './use-after-paint.js';
import './game.css';

/** The game itself: the hook and the components, laid out. */
export function LocalGame({ setup }: { setup: Setup }): ReactNode {
  const [[yourName], [theirName]] = useNames(setup);
  const [hotkeys] = usePreference('hotkeys');
  const game = useRockPaperScissors({
    player1: { name: yourName },
    player2: { name: theirName, strategy: STRATEGIES[setup.opponent] },
    rules: RULES[setup.rules],
    bestOf: lengthOf(setup),
    storageKey: storageKeyOf(setup),
    storage,
  });
  // The result is painted first, and the rest a moment later.
  const reviewed = useAfterPaint(game);

  return (
    <div className="game">
      <div>
        <StorageNotice error={game.storageError} />
        <Board
          className="card board"
          game={game}
          hotkeys={hotkeys !== 'off' && { scope: 'page' }}
        />
      </div>
      <Review game={reviewed} hasForecasts={setup.opponent === 'learning'} />
    </div>
  );
}
