import { learningStrategy, useRockPaperScissors, type Round } from '@roshambo/core';
import { Board, MatchReading, RoundForecast } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import { useState, type ReactElement } from 'react';

export default function ReadGame(): ReactElement {
  const game = useRockPaperScissors({ bestOf: 5, player2: { strategy: learningStrategy } });
  const { rounds, allRounds } = game;
  const [chosen, setChosen] = useState<Round>();
  const shown = rounds.find((round) => round === chosen) ?? rounds.at(-1);
  return (
    <div style={{ display: 'grid', gap: 24 }}>
      <Board game={game} />
      <MatchReading rounds={rounds} allRounds={allRounds} selected={shown} onSelect={setChosen} />
      <RoundForecast forecast={shown?.forecast} />
    </div>
  );
}
