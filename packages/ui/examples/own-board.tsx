import { useRockPaperScissors } from '@roshambo/core';
import { Board } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';

export default function OwnBoard(): ReactElement {
  const game = useRockPaperScissors({ bestOf: 3 });
  return <Board game={game} hotkeys />;
}
