import type { LiveGame, Round } from '@roshambo/core';
import { MatchReading, RoundForecast } from '@roshambo/ui';
import { useState, type ReactNode } from 'react';
import { whyNotBeaten } from './why-not-beaten.js';
import './opponent-cards.css';

function hasCount(round: Round | undefined): boolean {
  const reason = round?.forecast?.reason;
  const evidence = reason?.kind === 'pattern' ? reason.hunch : reason;
  return !!evidence && 'count' in evidence;
}

/** The learning opponent's mind: in one round, and at the end in the whole match too. */
export function OpponentCards({ game }: { game: LiveGame<string> }): ReactNode {
  const { rounds, allRounds, rules, phase, winner } = game;
  const [chosen, setChosen] = useState<Round>();
  const onBoard = phase === 'revealing' ? undefined : rounds.at(-1);
  // A choice lasts only as long as its match.
  const round = chosen && rounds.includes(chosen) ? chosen : onBoard;
  const messages = {
    expected: round
      ? `What it expected in round ${round.number}`
      : `What it expects in round ${rounds.length + 1}`,
    noForecast: 'That stays secret until the hands are shown.',
  };
  return (
    <div className="opponent">
      {winner && (
        <MatchReading
          className="card ending"
          rounds={rounds}
          allRounds={allRounds}
          rules={rules}
          selected={round}
          onSelect={setChosen}
        />
      )}
      {/* In play, the board does the announcing. */}
      <div className="card forecast" aria-live={winner ? 'polite' : 'off'}>
        <RoundForecast forecast={round?.forecast} rules={rules} messages={messages} />
        <p className="hint footnote">
          {allRounds.length > rounds.length &&
            hasCount(round) &&
            'Counted over every match in this game. '}
          {round && whyNotBeaten(round, rules)}
        </p>
      </div>
    </div>
  );
}
