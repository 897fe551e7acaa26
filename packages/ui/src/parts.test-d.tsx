import { lizardSpock, useRockPaperScissors } from '@roshambo/core';
import { test } from 'vitest';
import { Board, History, LeadChart, MoveButtons, Scoreboard } from './index.js';

test('a part needs a game, or its own props', () => {
  const game = useRockPaperScissors({ rules: lizardSpock });
  return [
    <Scoreboard game={game} />,
    <MoveButtons game={game} hotkeys={{ keys: { spock: 'v' } }} />,
    <History players={game.players} rounds={game.rounds} />,
    // @ts-expect-error It has neither.
    <LeadChart rounds={game.rounds} />,
    // @ts-expect-error Nor has this.
    <MoveButtons />,
    // @ts-expect-error The rest of the game would be written into the page.
    <Scoreboard {...game} />,
    // @ts-expect-error The seat is the hook's.
    <Board game={game} seat="player2" />,
  ];
});
