import { useRockPaperScissors } from '@roshambo/core';
import { History, MoveButtons, RoundResult, Scoreboard } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';

export default function OwnLayout(): ReactElement {
  const game = useRockPaperScissors({ player1: { name: 'Ada' } });
  const { players, rounds, score } = game;
  return (
    <div style={{ display: 'grid', gap: 16 }}>
      <MoveButtons onPick={game.play} />
      <RoundResult players={players} round={rounds.at(-1)} score={score} />
      <Scoreboard players={players} score={score} />
      <History players={players} rounds={rounds} />
    </div>
  );
}
