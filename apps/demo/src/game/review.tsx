import type { MatchState } from '@roshambo/core';
import { History, RulesList, type HistoryProps } from '@roshambo/ui';
import { lazy, memo, Suspense, useDeferredValue, useState, type ReactNode } from 'react';
import { Segmented } from '../setup/segmented.js';
import { useMedia } from '../shell/use-media.js';
import type { ChartsProps } from './charts.js';
import { MatchesWon } from './matches-won.js';

type ReviewProps = ChartsProps &
  Pick<MatchState, 'winsNeeded' | 'matchesWon'> &
  Pick<HistoryProps, 'stopped'>;

/** Fewer rounds than this make no picture. */
const ROUNDS_FOR_CHARTS = 3;
const VIEWS = { history: 'History', charts: 'Charts' };
/** Where game.css shows the history and the charts together. */
const LARGE_SCREEN = '(width >= 800px) and (height >= 480px)';

// A first visit has nothing to chart. The service worker keeps the file for offline play.
const Charts = lazy(() =>
  import('./charts.js').catch(() => ({
    default: (): ReactNode => <p>The charts could not be loaded. Reload to try again.</p>,
  })),
);

const Panels = memo(function Panels(props: ReviewProps): ReactNode {
  const { winsNeeded, stopped, rules, players, rounds, seat, messages } = props;
  const game = { players, rounds, seat, messages };
  const [view, setView] = useState<keyof typeof VIEWS>('history');
  // The history stays up while the charts load, or the page would shrink and lose its scroll position.
  const shownView = useDeferredValue(view);
  const showsCharts = useMedia(LARGE_SCREEN) || shownView === 'charts';
  if (!rounds.length) {
    return (
      <section className="card primer">
        <h2 className="label">What beats what</h2>
        <RulesList rules={rules} />
      </section>
    );
  }

  return (
    <div className="review" data-view={shownView}>
      <Segmented legend="Look back" labels={VIEWS} value={view} onChange={setView} />
      <History className="card history" {...game} winsNeeded={winsNeeded} stopped={stopped} />
      <section className="card totals">
        <h2>All rounds so far</h2>
        {winsNeeded && <MatchesWon {...props} />}
        {rounds.length < ROUNDS_FOR_CHARTS ? (
          <div className="hint">{`The charts start after ${ROUNDS_FOR_CHARTS} rounds.`}</div>
        ) : (
          <Suspense>{showsCharts && <Charts {...game} rules={rules} />}</Suspense>
        )}
      </section>
    </div>
  );
});

/** All that looks back on the play. A small screen shows the history or the charts, by a switch. */
export const Review = memo(function Review(props: ReviewProps): ReactNode {
  // The board answers a tap first.
  return <Panels {...useDeferredValue(props)} />;
});
