'use client';

import { useRockPaperScissors } from '@roshambo/core';
import { History, MoveButtons } from '@roshambo/ui';
import { useEffect } from 'react';

/** Renders again with its parent, unless the compiler has memoised it. */
function RenderCount() {
  useEffect(() => {
    globalThis.renders = (globalThis.renders ?? 0) + 1;
  });
}

export default function Compiled() {
  const game = useRockPaperScissors({ player1: { name: 'Ada' } });
  return (
    <>
      <MoveButtons onPick={game.play} />
      <History players={game.players} rounds={game.rounds} />
      <RenderCount />
    </>
  );
}
