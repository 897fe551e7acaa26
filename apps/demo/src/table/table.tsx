import { useRockPaperScissors } from '@roshambo/core';
import {
  Board,
  History,
  LeadChart,
  MoveChart,
  OutcomeChart,
  RoundForecast,
  StreakChart,
} from '@roshambo/ui';
import type { ReactNode } from 'react';
import { storageKeyOf } from '../games/games.js';
import { lengthOf, RULES, STRATEGIES, type Setup } from '../setup/setup.js';
import { useNames } from '../setup/use-names.js';
import { storage } from '../storage/storage.js';
import { usePreference } from '../storage/use-preference.js';
import { StorageNotice } from './storage-notice.js';
import './table.css';

const allMatches = { lead: (name: string): string => `${name}’s lead, all matches` };

/** The game itself: the hook and the components, laid out. */
export function Table({ setup }: { setup: Setup }): ReactNode {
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
  const { players, rules, rounds, allRounds, matchesWon, bestOf } = game;
  const chart = { players, rounds: allRounds };

  return (
    <div className="table">
      <div className="play">
        <StorageNotice error={game.storageError} />
        <Board
          className="card board"
          game={game}
          hotkeys={hotkeys !== 'off' && { scope: 'page' }}
        />
      </div>
      <div className="side">
        <div className="card insight">
          {setup.opponent === 'learning' && (
            <RoundForecast forecast={rounds.at(-1)?.forecast} rules={rules} />
          )}
          <LeadChart {...chart} messages={bestOf ? allMatches : undefined} />
        </div>
        <History className="card history" players={players} rounds={rounds} />
      </div>
      <section className="card totals">
        <h2>
          So far{' '}
          {bestOf && (
            <span className="hint">
              Matches won: {matchesWon.player1}–{matchesWon.player2}
            </span>
          )}
        </h2>
        <OutcomeChart {...chart} />
        <StreakChart {...chart} />
        <MoveChart {...chart} rules={rules} />
        <MoveChart {...chart} rules={rules} seat="player2" />
      </section>
    </div>
  );
}
