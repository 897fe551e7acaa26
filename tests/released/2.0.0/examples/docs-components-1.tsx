import { randomStrategy, useRockPaperScissors } from '@roshambo/core';
import { History, MoveButtons, RoundResult, Scoreboard } from '@roshambo/ui';
import '@roshambo/ui/styles.css';

export default function App() {
  const { players, score, rounds, phase, revealDelay, play } = useRockPaperScissors({
    player2: { name: 'Robo', strategy: randomStrategy },
    revealDelay: 900,
  });
  const isCounting = phase === 'revealing';
  return (
    <div style={{ display: 'grid', gap: 16 }}>
      <Scoreboard players={players} score={score} />
      <RoundResult
        players={players}
        round={rounds.at(-1)}
        score={score}
        countdown={isCounting ? revealDelay : 0}
      />
      <MoveButtons onPick={play} aria-disabled={isCounting} />
      <History players={players} rounds={rounds} />
    </div>
  );
}
