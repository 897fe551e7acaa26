import { useRockPaperScissors } from '@roshambo/core';
import { MoveButtons, RoundResult } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';

const revealDelay = 2000;

export default function CountedResult(): ReactElement {
  const { players, rounds, phase, play } = useRockPaperScissors({ revealDelay });
  const isRevealing = phase === 'revealing';
  return (
    <div style={{ display: 'grid', gap: 16 }}>
      <RoundResult
        players={players}
        round={rounds.at(-1)}
        countdown={isRevealing ? revealDelay : 0}
      />
      <MoveButtons onPick={play} aria-disabled={isRevealing} />
    </div>
  );
}
