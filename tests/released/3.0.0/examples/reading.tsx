import { learningStrategy, useRockPaperScissors, type Round } from '@roshambo/core';
import { Board, MatchReading, RoundForecast } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import { useState, type ReactElement } from 'react';

export default function ReadGame(): ReactElement {
  const game = useRockPaperScissors({ bestOf: 5, player2: { strategy: learningStrategy } });
  const [chosen, setChosen] = useState<Round>();
  const shown = game.allRounds.find((round) => round === chosen) ?? game.allRounds.at(-1);
  return (
    <div style={{ display: 'grid', gap: 24 }}>
      <Board game={game} />
      <MatchReading game={game} selected={shown} onSelect={setChosen} />
      <RoundForecast forecast={shown?.forecast} />
    </div>
  );
}
