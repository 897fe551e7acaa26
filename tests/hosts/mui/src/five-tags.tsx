import { useGameSource } from '@roshambo/core';
import { useRoom } from '@roshambo/online';
import { History, MoveButtons, RematchButton, RoundResult, Scoreboard } from '@roshambo/ui';
import type { ReactNode } from 'react';

export function FiveTags({ room }: { room: string }): ReactNode {
  const live = useRoom({ server: '/api/game', room, askToJoin: false });
  const game = useGameSource(live.source, { seat: live.seat, revealDelay: 300 });
  return (
    <>
      <Scoreboard game={game} />
      <RoundResult game={game} />
      <MoveButtons game={game} hotkeys />
      <RematchButton game={game} />
      <History game={game} />
    </>
  );
}
