import { learningStrategy, useRockPaperScissors } from '@roshambo/core';
import { Board, MatchReading, RoundForecast } from '@roshambo/ui';
import '@roshambo/ui/styles.css';

export default function App() {
  const game = useRockPaperScissors({ bestOf: 5, player2: { strategy: learningStrategy } });
  return (
    <div>
      <Board game={game} />
      <MatchReading game={game} />
      <RoundForecast game={game} />
    </div>
  );
}
