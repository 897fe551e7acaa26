import type { LiveGame } from '@roshambo/core';
import { RulesList, type BoardProps, type Messages } from '@roshambo/ui';
import { useState, type ReactNode } from 'react';
import { KEYS, useSwitch } from '../../data/settings.js';
import { isGoodNews } from '../good-news.js';
import { Segmented } from '../segmented.js';
import { useSound } from '../sound/use-sound.js';
import { useIsLarge } from '../use-is-large.js';
import { Charts } from './charts.js';
import { Confetti } from './confetti.js';
import { HistoryCard } from './history-card.js';
import './game.css';

interface GameScreenProps {
  game: LiveGame<string>;
  messages?: Messages;
  /** Draws the board, given what every board here has. */
  renderBoard: (props: BoardProps<string>) => ReactNode;
  /** What comes next after the board: beside it, or on a small screen under it. */
  children?: ReactNode;
}

const VIEWS = { history: 'History', charts: 'Charts' };

/** Any game, local or online. A small screen has one column, with the history or the charts. */
export function GameScreen({ game, messages, renderBoard, children }: GameScreenProps): ReactNode {
  const { winner, seat, players, rules, allRounds } = game;
  const [hasKeys] = useSwitch('hotkeys');
  const [view, setView] = useState<keyof typeof VIEWS>('history');
  const isLarge = useIsLarge();
  useSound(game);

  const played = { players, rounds: allRounds, seat, messages };
  // Fewer rounds make no picture.
  const charts = allRounds.length >= 3 && <Charts {...played} rules={rules} />;
  const hasSwitch = charts && !isLarge;
  return (
    <div className="game">
      <div className="column">
        <div className="column stage">
          {renderBoard({
            className: 'card board',
            game,
            hotkeys: hasKeys && { scope: 'page', keys: KEYS },
            messages,
          })}
          {winner && isGoodNews(game, winner) && !game.resumed && <Confetti />}
        </div>
        {isLarge && charts}
      </div>
      <div className="column">
        {children}
        {hasSwitch && (
          <Segmented legend="Look back" labels={VIEWS} value={view} onChange={setView} />
        )}
        {hasSwitch && view === 'charts' ? (
          charts
        ) : allRounds.length ? (
          <HistoryCard
            {...played}
            winsNeeded={game.winsNeeded}
            matchesWon={game.matchesWon}
            stopped={!game.rounds.length || !!game.closed}
          />
        ) : (
          <section className="card">
            <h2 className="label">What beats what</h2>
            <RulesList rules={rules} />
          </section>
        )}
      </div>
    </div>
  );
}
