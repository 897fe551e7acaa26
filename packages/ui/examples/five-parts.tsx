import { lizardSpock, useRockPaperScissors } from '@roshambo/core';
import { History, MoveButtons, MoveChart, RoundResult } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';

export default function FiveMoveLayout(): ReactElement {
  const { rules, players, rounds, play } = useRockPaperScissors({ rules: lizardSpock });
  return (
    <div style={{ display: 'grid', gap: 16 }}>
      <MoveButtons rules={rules} onPick={play} />
      <RoundResult rules={rules} players={players} round={rounds.at(-1)} />
      <MoveChart rules={rules} players={players} rounds={rounds} />
      <History players={players} rounds={rounds} />
    </div>
  );
}
