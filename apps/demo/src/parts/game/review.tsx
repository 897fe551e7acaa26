import type { MatchState } from '@roshambo/core';
import { History, RulesList, type HistoryProps } from '@roshambo/ui';
import { memo, useState, type ReactNode } from 'react';
import { Segmented } from '../segmented.js';
import { useMedia } from '../use-media.js';
import { Charts, type ChartsProps } from './charts.js';
import { MatchesWon } from './matches-won.js';

type ReviewProps = ChartsProps &
  Pick<MatchState, 'winsNeeded' | 'matchesWon'> &
  Pick<HistoryProps, 'stopped'>;

/** Fewer rounds than this make no picture. */
const ROUNDS_FOR_CHARTS = 3;
const VIEWS = { history: 'History', charts: 'Charts' };
/** Where game.css shows the history and the charts together. */
const LARGE_SCREEN = '(width >= 800px) and (height >= 480px)';

/** All that looks back on the play. A small screen shows the history or the charts, by a switch. */
export const Review = memo(function Review(props: ReviewProps): ReactNode {
  const { winsNeeded, stopped, rules, players, rounds, seat, messages } = props;
  const game = { players, rounds, seat, messages };
  const [view, setView] = useState<keyof typeof VIEWS>('history');
  const showsCharts = useMedia(LARGE_SCREEN) || view === 'charts';
  if (!rounds.length) {
    return (
      <section className="card primer">
        <h2 className="label">What beats what</h2>
        <RulesList rules={rules} />
      </section>
    );
  }

  return (
    <div className="review" data-view={view}>
      <Segmented legend="Look back" labels={VIEWS} value={view} onChange={setView} />
      <History className="card history" {...game} winsNeeded={winsNeeded} stopped={stopped} />
      <section className="card totals">
        <h2>All rounds so far</h2>
        {winsNeeded && <MatchesWon {...props} />}
        {rounds.length < ROUNDS_FOR_CHARTS ? (
          <div className="hint">{`The charts start after ${ROUNDS_FOR_CHARTS} rounds.`}</div>
        ) : (
          showsCharts && <Charts {...game} rules={rules} />
        )}
      </section>
    </div>
  );
});
